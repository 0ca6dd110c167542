package schema

#RepositorySettings: {
	// Under project_dir, every file that one of these matches is a master too. "*" stays within a file's name.
	master_patterns!: [...string]
}
