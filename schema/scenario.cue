package schema

// #Scenario scripts one lifecycle for `simulate`.
#Scenario: {
	// The format's version.
	version?: 1
	// The config to bump.
	key!: string & !=""
	// Its new image.
	image!: string & !=""
	// What capacity telemetry says at first. The default is free.
	capacity?: "free" | "none"
	// The token's account. The default is the bot's.
	actor?: string & !=""
	// How each run attempt ends, in order. Later ones pass.
	runs?: [...#ScenarioRun]
	// What people do each time the lifecycle is blocked or escalated, in order. Without one it stays so.
	after_pause?: [..."human-push" | "waive" | "abort-label" | "close"]
	// What `policy test` requires of the simulation.
	expect?: {
		outcome?: #Outcome
		actions?: [...#Action]
		repairs?:  int & >=0
		retries?:  int & >=0
		gpu_runs?: int & >=0
	}
}

// #ScenarioRun is the end of one run attempt.
#ScenarioRun: {
	result!: "pass" | "fail" | "regress" | "preempt" | "starve"
	// For fail: one job's log, relative to the scenario file.
	log?: string & !=""
	// For fail, in place of a log: a failure class, whose first signature's example is the log.
	class?: string & !=""
	// For regress: the throughput lost at every point.
	percent?: number & >0 & <=100
	// What happens while the attempt runs.
	meanwhile?: [...#ScenarioEvent]

	if result != _|_ if result == "regress" {
		percent!: _
	}
	if result != _|_ if result == "fail" if class == _|_ {
		log!: _
	}
}

// #ScenarioEvent is something that happens to a candidate from outside.
#ScenarioEvent: "no-capacity" | "abort-label" | "handoff-label" | "close" | "human-push" | "main-appends-entry" | "main-edits-recipe"
