package schema

// #Waivers is input.waivers, in check and in a snapshot: the facts that decide which waivers count.
#Waivers: {
	// The time of the observation, in RFC 3339. A waiver in the settings ends by it.
	now!: string
	// The pull request's author. Empty without a pull request.
	author!: string
	// The head, then the earlier heads after which nothing that was measured has changed.
	heads!: [...string]
	// Every waiver asked for in a comment, whether it counts or not, oldest first.
	comments!: [...#WaiverComment]
}

// #WaiverComment is one waiver command in a comment.
#WaiverComment: {
	// The rule and the reason as they were written. Either may be empty.
	rule!:   string
	reason!: string
	// The comment's author, and that account's access now.
	by!:         string
	permission!: string
	// Whether the comment changed after it was posted. Any writer can edit any comment.
	edited!: bool
	// The head when the comment was posted, by GitHub's own records. Empty if they do not tell.
	head!: string
	// When the comment was posted, in RFC 3339.
	created_at!: string
}

// #WaiverInput is what the waiver rules see.
#WaiverInput: {
	waivers!: #Waivers
	// The errors and warnings that a waiver could excuse.
	findings!: [...{
		rule!: string
		configs!: [...string]
	}]
	// The configs that the change touches.
	configs!: [...string]
	// The rule categories that were not evaluated, whose waivers therefore cannot be called unused.
	unjudged!: [...string]
}
