package schema

// #CapacityInput is what klaud.capacity judges. The telemetry is private, so only the verdict is kept.
#CapacityInput: {
	// For each runner label of the candidate, the nodes of its largest job.
	needs!: [...{runner!: string, nodes!: int}]
	telemetry!: {
		kind!:      string
		available!: bool
		// Absent if the answer does not say.
		stalled?: bool
		// How long ago the answer was made, and how long ago the scheduler was read for it.
		answer_age_seconds!:   number
		snapshot_age_seconds!: number
		// A count of nodes is absent if the answer lacks it.
		clusters!: [...{label!: string, schedulable?: int, allocated?: int}]
		// Absent if the answer has no queue.
		queue?: [...{
			name!: string
			// The clusters that can run the job.
			clusters!: [...string]
			// 0 if the answer does not say.
			nodes!: int
			// Whether it has no runner yet.
			waiting!: bool
			// How long ago it was queued; 0 if the answer does not say.
			age_hours!: number
		}]
	}
}
