package schema

// #Scenario scripts one lifecycle for `simulate`.
#Scenario: {
	// The format's version.
	version?: 1
	// The config to bump.
	key?: string & !=""
	// The configs to bump together, in place of `key`.
	keys?: [string & !="", ...string & !=""]
	if keys == _|_ {
		key!: _
	}

	// Its new image.
	image!: string & !=""
	// What capacity telemetry says at first. The default is free.
	capacity?: "free" | "none" | "unknown"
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
	result!: "pass" | "fail" | "regress" | "preempt" | "starve" | "hang"
	// For fail: one job's log, relative to the scenario file.
	log?: string & !=""
	// For fail, in place of a log: a failure class, whose first signature's example is the log.
	class?: string & !=""
	// For fail: several failed jobs, in place of `log` or `class` or besides it.
	failures?: [#ScenarioFailure, ...#ScenarioFailure]
	// For regress: the throughput lost at every point.
	percent?: number & >0 & <=100
	// What happens while the attempt runs.
	meanwhile?: [...#ScenarioEvent]

	if result != _|_ if result == "regress" {
		percent!: _
	}
	if result != _|_ if result == "fail" if class == _|_ if failures == _|_ {
		log!: _
	}
}

// #ScenarioEvent is something that happens to a candidate from outside.
#ScenarioEvent: "no-capacity" | "capacity-unknown" | "capacity-returns" |
	"abort-label" | "handoff-label" | "close" | "human-push" | "main-appends-entry" | "main-edits-recipe"
