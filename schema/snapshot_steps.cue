package schema

// These parts of a snapshot are there for the steps of a decision, which read nothing else about the candidate.

#Snapshot: {
	// Where the records are kept. Absent when the pull request is not a candidate.
	ledger?: {
		// The id of the ledger comment, or 0 until it has been posted.
		comment!: int
		// The name of the candidate in the hidden records of InferenceX's own bot.
		owner!: string
		// The commit of the family's claim.
		claim?: string
	}
}

#Run: {
	// GitHub's head_sha, which for a smoke run is a commit of the base branch.
	workflow_head?: string
	// Its results beside the baseline. They are added after a decision that reports on the run, so no rule can rely on them.
	results?: #Results
}
