package schema

#CheckInput: {
	// The keys and wildcards of new entries that match no config, but may name one in a master that cannot be read.
	unjudged_keys?: [...string]
}

#ConfigChange: {
	// True if a new entry is too broken to read, and the new lines of the changelog hold this key.
	maybe_named?: bool
	// The first edit, other than the fix of a mistake, to a config that lacks a value on one side.
	uncompared_edit?: {path!: [...string]}
}
