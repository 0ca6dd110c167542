package schema

#ChangelogChange: {
	// True if the change rewrites a part of the base's changelog that InferenceX cannot load.
	repairs?: bool
	// The configs of the base that are named in broken lines which a repair leaves out.
	lost_configs?: [...string]
}
