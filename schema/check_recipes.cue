package schema

#RecipeUse: {
	// In check, the rows that make this reference, each by its path in the config. Rows that run one
	// script, or that name one recipe in a setting, share a use.
	rows?: [...{path!: [...string], for_evals!: bool}]
	// In check, the commands of a shell recipe, whether or not the change touches it.
	shell?: #Shell
	// On the base side: the change keeps the file, but no config runs it any more.
	unused?: bool
}

#ConfigSide: {
	// The rows that name no recipe and have no shell recipe, with the files that were looked for.
	missing_scripts?: [...{row!: [...string], tried!: [string, ...string]}]
}
