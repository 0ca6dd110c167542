package schema

#CheckInput: {
	// The change's commits, newest first: at most 250, each with at most 4,000 characters of its message.
	commits?: [...{sha!: string, message!: string}]
	// The pr-link of the entries that each commit of the base added, if the change disturbs old
	// entries and says that it reverts that commit.
	reverted_links?: [...string]
	// Present if the change's entries are append-only and are stacked on those of another pull request.
	stack?: #Stack
}

// #Stack is the pull request that a change is stacked on.
#Stack: {
	// Its number.
	parent!: int
	// Its head, which is then the base of the whole input. Empty if there is a fault.
	head!: string
	// True if the head was found in the change's history, without asking GitHub.
	assumed!: bool
	// Why InferenceX's own CI refuses the stack.
	fault?: "closed" | "fork" | "other-base" | "not-in-history" | "behind"
}
