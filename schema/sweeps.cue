package schema

#Settings: {
	// How a pull request's sweeps are found, and how long they stay valid.
	sweeps!: {
		// The workflow file that is dispatched to sweep a fork's pull request. Empty if there is none.
		fork_workflow!: string
		// The title of such a run. {number} is the pull request, and {commit} the start of its head's id.
		fork_title!: =~#"\{number\}"# & =~#"\{commit\}"#
		// A regular expression for the paths of files that no benchmark reads. A change to them keeps a sweep valid.
		documents!: #Pattern @accepts(pattern)
	}
}

#PullInput: {
	// The sweeps whose results have been read so far, in the order of klaud.pullcheck.plan.
	compared!: [...#ComparedSweep]
	// Every finding of the check, after waivers. It is empty until the status's state is decided.
	findings!: [...#SnapshotFinding]
}

// #ComparedSweep is what the results of one sweep showed.
#ComparedSweep: {
	id!:         int
	conclusion!: string
	// Absent when the sweep has no results.
	baseline?: "dashboard" | "frozen" | "unsealed"
	// True when it ran a short profile.
	short!: bool
	// The labels of the points that have a usable result, and of the planned points that have none.
	measured!: [...string]
	unmeasured!: [...string]
	// What the results rules found.
	findings!: [...#SnapshotFinding]
}

// #SelectionInput is the input of the policy that says what a change's entries run.
#SelectionInput: {
	entries!: [...#AddedEntry]
	// The points and default evals of the selected configs, after the change and before it.
	head!: {points!: [...{...}], evals!: [...{...}]}
	base!: {points!: [...{...}], evals!: [...{...}]}
}

// #CommitInput is the input of the policy that says whether a sweep is still valid after a commit.
#CommitInput: {
	// What the commit changes. For a merge of the base branch, only what git did not merge by itself.
	files!: [...{
		path!: string
		// True for a shell or YAML file that differs only in comments and layout.
		same_meaning!: bool
		// True for a recipe that only configs outside the sweep run.
		other_recipe!: bool
	}]
	// What the pull request does to the changelog, without the commit and with it.
	before!: #ChangelogChange
	after!:  #ChangelogChange
	// True when the selected configs have the same points and recipes with the commit as without it.
	same_inputs!: bool
}
