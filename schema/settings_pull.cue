package schema

#Settings: pull!: #PullSettings

// #PullSettings configures how check --pr picks the sweep to judge.
#PullSettings: {
	// The comment commands that name a sweep by its run id.
	use_commands!: [...string & =~"^/"]
	// The repository permissions whose holders may give them.
	use_permissions!: [..."admin" | "write" | "read"]
	// The rules whose findings are dropped for a sweep that was cancelled.
	ignored_when_cancelled!: [...string]
}
