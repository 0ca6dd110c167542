package schema

// #JobFailure is a failed job of some candidate, with where it ran.
#JobFailure: {
	pull!:    int
	run!:     int
	attempt!: int
	class!:   string
	// False when the class is a guess.
	confident!: bool
	// Empty when no signature matched.
	signature!: string
	// The machine that took the job.
	runner!: string
	// The runner label that the job asked for, without "cluster:".
	cluster!: string
	// When the job ended.
	time!: #Moment
}
