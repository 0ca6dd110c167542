package schema

#RowOrigin: {
	// How long an AgentX point was measured for, where the row says so.
	duration_seconds?: number
	// The row's fields that are NaN or infinite. Their values are left out.
	not_finite?: [...string]
}

#ResultsSettings: {
	// How long AgentX points must be measured for.
	duration!: {
		// Two points are not compared if one was measured for a time that is shorter by this share.
		difference_percent!: number & >0 & <=100
		// A point measured for less than this is short, unless its baseline is as short.
		short_seconds!: number & >=0
	}
	// The bound that InferenceX's reviewers apply to evals.
	sign_off!: {
		// The metric that they read.
		metric!: string
		// It warns when a score is over this many standard errors of the difference below its reference.
		standard_errors!: number & >=0
	}
}
