package schema

#Decision: {
	// What the winning proposal says besides its action. These are carried out before the steps.
	effects?: [...#Effect]
}

// #Effect is a comment, a label or a review request that a pull request should have.
#Effect: {
	rule!: string
	// The comment's key, and all of its text.
	comment?: string
	body?:    string
	// The comment is never edited.
	once?:    bool
	label?:   string
	unlabel?: string
	// A login, or ORG/TEAM.
	review?: string
	// Why it is not carried out.
	error?: string
}
