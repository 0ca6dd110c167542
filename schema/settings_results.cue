package schema

#Settings: {
	// The regression gate, and the dashboard that supplies its baseline.
	results!: #ResultsSettings
}

// #ResultsSettings holds the bounds of the results/ rules. A change that reaches
// a bound breaks it, except where a field says "over".
#ResultsSettings: {
	// Bounds on the median change along a curve: one workload, topology and offload mode.
	curve!: {
		// A curve with fewer compared points only warns.
		min_points!: int & >=1
		// Output throughput lost.
		throughput_percent!: number & >0
		// It is an error if mean TPOT, or a dashboard axis, becomes this much worse.
		latency_percent!: number & >0
	}
	// Bounds on one point.
	point!: {
		// Output throughput lost, for an error.
		throughput_percent!: number & >0
		// Output throughput lost, for a warning.
		throughput_warning_percent!: number & >0
		// Rise in mean TPOT, for a warning.
		tpot_percent!: number & >0
		// Rise in mean TTFT, for a warning.
		ttft_percent!: number & >0
		// It is an error when over this share of requests fails after the warm-up.
		request_errors_percent!: number & >=0 & <=100
	}
	// Bounds on evals. A drop counts when it reaches both drop_pp and standard_errors.
	eval!: {
		// Smaller evals are too noisy to compare.
		min_samples!: int & >=1
		// Percentage points lost.
		drop_pp!: number & >0
		// Standard errors of the difference.
		standard_errors!: number & >=0
		// The floor of a task that the repository's thresholds.yaml does not list.
		unlisted_floor!: number & >=0 & <=1
		// Floors by task, for when there is no thresholds.yaml.
		floors!: [string]: number & >=0 & <=1
	}
	// The dashboard's name for each of the repository's, where they differ.
	names!: {
		// By model prefix.
		models!: [string]: string
		// By a runner label's GPU type.
		hardware!: [string]:   string
		frameworks!: [string]: string
	}
	// The name under which the dashboard is asked for a model, by model prefix.
	display_names!: [string]: string
	// How capacity telemetry is judged.
	capacity!: {
		// With an older answer, capacity is unknown.
		max_answer_age_seconds!: int & >0
		// With an older view of the scheduler, capacity is unknown.
		max_snapshot_age_seconds!: int & >0
		// How far the dashboard's clock may run ahead of the local one.
		clock_skew_seconds!: int & >=0
		// Capacity is unknown if nodes look free and one of the bot's jobs has waited longer than this.
		max_wait_hours!: number & >0
		// What marks a job's name as the bot's.
		bot_job_marker!: string & !=""
		// Whether nodes are set aside for other people's waiting jobs, as they are for the bot's.
		yield_to_others!: bool
	}
}
