package schema

#CheckInput: {
	// What people have said, and who they are. It needs --pr: without it, a rule that names this field is not heard.
	conversation?: #Conversation
}

// #Conversation is what GitHub and the base branch say about a pull request. What could not be read is listed in `unread`.
#Conversation: {
	url!:   string
	state!: "open" | "closed" | "merged"
	// The newest commit, and the base branch's name.
	head!: string
	base!: string
	// The accounts whose comments count as klaud-policy's own.
	accounts!: [...string]
	// Each list is oldest first, and holds the newest 1,000. Reviews that are not yet submitted are left out.
	comments!: [...#Post]
	reviews!: [...#Post]
	inline_comments!: [...#Post]
	// By login, for at most 30 accounts: who signed off or asked for reuse and, if the overlay reads this field,
	// the pull request's author and every person who wrote a post.
	permissions!: [string]: string
	// By changed path, the last matching line of the base branch's CODEOWNERS. Both parts are empty if none matches.
	owners!: [string]: {
		pattern!: string
		// Each is @login, @org/team or an email address.
		owners!: [...string]
	}
	// Everyone whom CODEOWNERS names, in lower case.
	all_owners!: [...string]
	// The members of at most 10 teams. A rule asks for one by naming it: input.conversation.teams["@org/core"].
	teams!: [string]: [...string]
	// The text of files on the base branch's tip, of at most 1 MiB each. A rule asks for one by naming it:
	// input.conversation.base_files["MODELS.md"]. A file that does not exist is absent.
	base_files!: [string]: string
	// The pull request's sweeps, newest first, without the skipped ones.
	sweeps!: [...#ConversationSweep]
	unread!: [...{
		what!: "comments" | "reviews" | "inline_comments" | "permissions" | "teams" | "base_files" | "jobs"
		// The login, team, path or run; empty for a list of posts.
		name!:   string
		reason!: string
	}]
}

// #Post is a comment, the summary of a review, or a comment on a line.
#Post: {
	// The fragment of its address: issuecomment-N, pullrequestreview-N or discussion_rN.
	key!: string
	url!: string
	// Empty if the account was deleted.
	author!:     string
	body!:       string
	created_at!: string
	// Anyone with write access can edit anyone's post. GitHub does not tell this of a review.
	edited!: bool
	// Of a review.
	state?: "approved" | "changes_requested" | "commented" | "dismissed"
	// The commit that a review or an inline comment was written on.
	commit?: string
	// The file of an inline comment.
	path?: string
}

// #ConversationSweep is a run of the pull request that may have benchmarked.
#ConversationSweep: {
	id!:   int
	head!: string
	// Whether nothing that it measured has changed since.
	current!: bool
	live!:    bool
	// Empty while it is live.
	conclusion!: string
	// By name, each job's newest conclusion. Only notices get it, for the sweeps that the built-in ones need.
	jobs?: [string]: string
}
