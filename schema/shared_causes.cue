package schema

#Settings: shared_causes!: {
	// A cause is shared once one runner or cluster has failed this many candidates with the same signature.
	candidates!: int & >=2
	// How long a failure counts.
	hours!: number & >0
	// The failure classes that are the fault of the machines.
	classes!: [...#FailureClass]
	// Signatures of other classes that are also the fault of the machines. They hold new picks, and give no retry.
	signatures!: [...string]
	// The most logs that one look reads for failures that no comment keeps, such as those of InferenceX's own bot. With 0 none are looked for.
	max_logs!: int & >=0
	// How many retries of a head are free when their cause is shared.
	free_retries!: int & >=0 & <=20
}

#Evidence: {
	// The failed jobs of this and the other recent candidates. Present only while a job has failed as `infra`.
	recent_failures?: [...#JobFailure]
}

#Record: {
	// For a retry: the attempts of the run whose retries are not charged, because their cause was shared.
	free?: [...int]
}

#ScenarioRun: {
	// For fail: other candidates fail in the same way on the same cluster meanwhile, enough to make it a shared cause.
	shared?: bool
}
