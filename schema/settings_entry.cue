package schema

#Settings: lifecycle!: {
	// The characters that the changelog entry's description may have. Its {old_version} and {version} are shortened to fit.
	changelog_description_limit!: int & >0
}
