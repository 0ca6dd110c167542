package schema

#ChangelogChange: {
	// True if the change rewrites a part of the base's changelog that upstream cannot load.
	repairs?: bool
}
