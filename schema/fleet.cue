package schema

// #Fleet is what `plan` saw of the whole repository, and all that its decision depends on.
#Fleet: {
	kind!:       "fleet"
	version!:    1
	time!:       #Moment
	repository!: string
	// The commit of the default branch that the families are read from.
	base!: string
	families!: [...#FleetFamily]
	// The bot's pull requests that are open or were closed within plan.history_days, newest first.
	// They include those of InferenceX's own bot.
	candidates!: [...#FleetCandidate]
	claims!: [...#FleetClaim]
	// Anyone's open pull requests that change configs or their recipes.
	pulls!: [...#FleetPull]
	// What the registries said about the images that the policy could replace.
	registries?: #Registries
	// What may be published of the telemetry, by runner label. Absent where none is configured.
	runners?: [string]: {
		// Whether a job of one node has room.
		state!: "free" | "none" | "unknown"
		// 0 for the idlest runners. It grows with the load.
		idle_rank!: int
	}
	// What could not be learnt. The fact "dashboard" means that no baseline can be read, and "comments" that a hold may be missing.
	unknown!: [...{fact!: string, why!: #FleetText}]
}

#Fleet: {
	// In a saved file, what was picked at the time. No rule reads it; `policy replay` compares with it.
	picked?: [...{keys!: [string, ...string], image!: string}]
}

// #FleetText is a message in English and Chinese.
#FleetText: {en!: string, zh!: string}

// #FleetFamily is the configs that change their image together.
#FleetFamily: {
	// "FILE:KEY,KEY", as InferenceX names it.
	name!: string
	file!: string
	keys!: [string, ...string]
	// Each image and each runner label of its configs, once.
	images!: [...string]
	runners!: [...string]
	// What its image must be built for.
	architectures!: [...string]
	agentx!: bool
	// The last day on which the dashboard got results of its curve.
	published?: =~"^\\d{4}-\\d\\d-\\d\\d$"
	// A branch that already has the name of its next candidate.
	branch?: string
	// What preparing its candidate showed. It costs requests, so only a family whose turn came has it.
	trial?: {
		// Why `start` would not open it.
		refusal?: #FleetText
		// The points of its sweep, and how many have a published baseline. That is absent if the dashboard did not answer.
		points!:          int
		baseline_points?: int
		needs?: [...#FleetNeed]
	}
	// Whether its clusters had room when its turn came; "reserved" if only earlier picks filled them.
	capacity?: "free" | "none" | "reserved" | "unknown"
}

// #FleetNeed is what a sweep asks of a runner label: the nodes of its largest job, and of all its jobs.
#FleetNeed: {runner!: string, nodes!: int, sweep_nodes!: int}

// #FleetCandidate is an image bump's pull request.
#FleetCandidate: {
	number!: int
	url!:    string
	// True when InferenceX's own bot drives it.
	upstream?: bool
	labels!: [...string]
	// The master, the keys and the new image, as far as its records or its diff tell.
	file?: string
	keys!: [...string]
	image?: string
	// The runner labels of its configs.
	clusters!: [...string]
	// "opening" is a start that was cut short, and "started" has launched nothing yet.
	stage!:   "opening" | "started" | "smoke" | "sweep" | "paused" | "ready" | "handoff" | "merged" | "closed"
	outcome?: #Outcome
	// The outcome and its cause, as InferenceX's own bot names them.
	upstream_outcome?: string
	reason_code?:      string
	// From the record of the ledger that began its cleanup, or else from the newest.
	action?: string
	rule?:   string
	reason?: #FleetText
	opened!: #Moment
	// The time of the newest record.
	acted?: #Moment
	// When it was closed or merged.
	ended?:   #Moment
	repairs!: int
	retries!: int
	// As of the newest record that counted them. InferenceX's own bot counts none.
	gpu_hours!:     >=0
	max_gpu_hours?: >=0
	// The failed jobs that the bot's comments have kept, oldest first.
	failures!: [...#JobFailure]
}

// #FleetClaim is a branch that reserves a family for this bot or for InferenceX's own bot.
#FleetClaim: {
	branch!: string
	time!:   #Moment
	// Empty when neither its message nor its name tells the family.
	keys!: [...string]
	// The new image. The claims of InferenceX's own bot do not have it.
	image?: string
	// The newest pull request that was opened under it.
	pull?: int
}

// #FleetPull is an open pull request, with what its diff from the merge base changes.
#FleetPull: {
	number!:  int
	updated!: #Moment
	// The configs that it changes or removes, and those of which it changes a recipe.
	keys?: [...string]
	recipe_keys?: [...string]
	// The masters that it changes in a way that could not be read.
	unread?: [...string]
}

// #TurnInput is what klaud.plan.turn sees when a family's turn comes.
#TurnInput: {
	family!: #FleetFamily
	// Its entry in the queue, and the limits, both as klaud.plan gave them.
	entry!: {...}
	limits!: {...}
	// The families that this plan has picked before it.
	picked!: [...{runners!: [...string], resumes!: bool}]
}

#CapacityInput: {
	// For `plan`: what earlier picks, and candidates that have launched nothing yet, are about to take.
	reserved?: [...#FleetNeed]
}
