package schema

// #CheckTest is a file in an overlay's tests/ that says what some check rules find in a change.
#CheckTest: {
	// The format's version.
	version!: 1
	// By path, files that are added to the repository, or replaced in it, before the change.
	before?: [string]: string
	// The change, as git diff writes it. It may be empty.
	patch?: string
	// In place of patch, a file that holds it, relative to this one.
	patch_file?: string
	// The pull request. Without it, rules see none.
	pull?: {
		number?: int & >=1
		title?:  string
		body?:   string
		author?: string
		labels?: [...string]
		draft?: bool
	}
	// By rule id, all that the rule finds. Other rules may find anything.
	expect!: [string]: [...#ExpectedFinding]
}

// #ExpectedFinding describes one finding. A field that is left out is not checked.
#ExpectedFinding: {
	severity?: "notice" | "warning" | "error"
	file?:     string
	line?:     int & >=1
	// A part of the English message.
	message?: string
}
