package schema

// #PullInput is what the rules about a live pull request and its sweeps see.
#PullInput: {
	// The base branch, and the files in which the head conflicts with its tip.
	base!: string
	conflicts!: [...string]
	// Whether the change has a changelog entry that benchmarks something.
	needs_sweep!: bool
	// Whether the repository has the workflow that lifecycle.sweep_workflow names.
	has_workflow!: bool
	// The pull request's runs of that workflow, newest first, without the skipped ones.
	sweeps!: [...{
		id!: int
		// The commit that it ran on.
		head!: string
		// Whether that is the head, or an earlier commit after which nothing that was measured has changed.
		current!: bool
		live!:    bool
		// Empty while it is live.
		conclusion!: string
	}]
	// The comments that name a sweep, oldest first.
	uses!: [...{
		run!:        int
		by!:         string
		permission!: string
	}]
	// The compared sweeps that have results: the final one first, then the others in the order of klaud.pullcheck.plan.
	judged!: [...{
		id!:         int
		conclusion!: string
		// "unsealed" is the dashboard, used because the bot does not vouch for the frozen one.
		baseline!: "dashboard" | "frozen" | "unsealed"
		// How many errors it added to the report.
		errors!: int
	}]
}
