package schema

// These parts of a snapshot and of a decision serve the budget of GPU hours and the waits.
// A snapshot may lack any of them.

#Candidate: {
	// The configs' runner labels, which select the budgets of lifecycle.clusters.
	runners?: [...string]
}

#Run: {
	// The jobs that a runner took in each attempt before this one. Listed only with `evidence`.
	earlier_attempts?: [...{attempt!: int & >0, jobs!: [...#Job]}]
}

#Job: {
	// When a runner took it.
	started_at?: #Moment
	// When it ended.
	ended_at?: #Moment
}

#Evidence: {
	// The points and evals of a smoke run and of a sweep of the head. Without it, GPU hours have no limit.
	planned?: {smoke!: [...#PlannedPoint], sweep!: [...#PlannedPoint]}
}

// #PlannedPoint is the size of a benchmark point or an eval.
#PlannedPoint: {
	// Its concurrency.
	conc!: int
	// Its servers, for prefill and decode together.
	workers!: int
	// The GPUs of all its workers.
	gpus!: int
}

#Record: {
	// The ids of the hung jobs that a cancel ends.
	jobs?: [...int]
	// The GPU hours spent until then.
	gpu_hours?: number
	// The GPU hours that the candidate could spend in all.
	max_gpu_hours?: number
}

#Proposal: {
	// For a wait: when it ends at the latest. Absent when only an event ends it.
	until?: #Moment
}

// For a wait: when it ends at the latest.
#Decision: until?: #Moment

// Mistakes in the policy's own rules that do not stop the decision, such as a field of a proposal that nothing reads.
#Decision: warnings?: [...#SnapshotFinding]

#Decision: budget!: {
	// The GPU hours spent. Without `evidence` this is the figure of the newest record.
	gpu_hours?: number
	// The GPU hours that the candidate may spend in all. Absent when the snapshot does not tell.
	max_gpu_hours?: number
}
