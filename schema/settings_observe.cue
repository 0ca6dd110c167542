package schema

#Settings: observe!: {
	// The most jobs of one attempt whose logs are read. Other failed jobs count as unknown.
	jobs_per_attempt!: int & >=1
	// The API calls for the artifact list and the server logs of one attempt. Two server logs are read in any case.
	artifact_calls!: int & >=0
	// The lifecycle stops with exit status 3 when the rate limit has fewer calls left. At most a quarter of the limit is kept.
	min_calls_left!: int & >=0
	// What the names of a job and of its server logs both show: regular expressions with one group each.
	// An artifact is not the job's if both match and the groups differ. Lists such as 4x8 need only share a value.
	name_parts!: [string]: {job!: string, artifact!: string}
}
