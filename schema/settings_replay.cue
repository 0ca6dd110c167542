package schema

#Settings: {
	// How `policy replay` judges git history.
	replay!: {
		// The rules that read a pull request's body or labels, which a commit does not keep. category/* names a whole category.
		unjudged!: [...string & =~"^[a-z0-9-]+/([a-z0-9-]+|\\*)$"]
	}
}
