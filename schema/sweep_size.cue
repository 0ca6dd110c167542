package schema

#CheckInput: {
	// What the new changelog entries start. Absent if there are none.
	sweep?: #SweepSize
}

// #SweepSize is the size of a full sweep. The pull request's labels do not change it.
#SweepSize: {
	// The benchmark jobs, and the sum of the GPUs of each.
	jobs!:     int
	job_gpus!: int
	// The eval jobs, and the sum of the GPUs of each.
	evals!:     int
	eval_gpus!: int
	// The same for each runner label, which is given without "cluster:".
	clusters!: [...{cluster!: string, jobs!: int, job_gpus!: int, evals!: int, eval_gpus!: int}]
	// The keys that match no config or a broken one, and the changelog's path if a new entry is broken.
	// Unless this is empty, the numbers leave something out.
	uncounted!: [...string]
}

// #SweepSizeInput is the input of the policy that counts a sweep's jobs.
#SweepSizeInput: {
	layout!: #LayoutName
	// The new entries, each with the keys of the configs that it selects.
	entries!: [...{value!: {...}, configs!: [...string]}]
	// Those configs after the change and, if an append-only entry selects them, before it.
	configs!: [string]: {head!: {...}, base?: {...}}
}

#Settings: {
	// How the size of a sweep is counted and judged.
	sweep_size!: {
		// The most benchmark jobs that pull/sweep-size accepts.
		max_jobs!: int & >=0
		// The sequence lengths for which InferenceX's workflow starts jobs.
		lengths!: [...{isl!: int, osl!: int}]
	}
}
