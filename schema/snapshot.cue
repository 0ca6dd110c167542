package schema

import "time"

// #Snapshot is what one observation of a pull request saw: the whole input of a lifecycle decision.
#Snapshot: {
	// The format's version.
	version!: 1
	// When it was taken. Rules have no other clock.
	time!: #Moment
	// OWNER/NAME.
	repository!: string
	// The account that the token acts as.
	actor!: string
	// The pull request.
	pull!: #SnapshotPull
	// The image bump. Absent when the pull request is not a candidate.
	candidate?: #Candidate
	// The branch's own commits along first parents, oldest first.
	commits!: [...#BranchCommit]
	// Our smoke and sweep runs, oldest first.
	runs!: [...#Run]
	// The ledger, oldest first.
	records!: [...#Record]
	// The status that each attempt's comment shows.
	reports!: [...{run!: int, attempt!: int, status!: string}]
	// The comments that ask to waive a rule.
	waivers!: #Waivers
	// What takes a closer look. A reconcile leaves it out when no rule that reads it could win.
	evidence?: #Evidence
	// The results of the newest green sweep beside the baseline, which the results rules judge.
	results?: #Results
	// What could not be learnt, as on a pull request that InferenceX's own bot drives.
	unknown?: [...{fact!: string, why!: string}]
}

// #Moment is a time in RFC 3339.
#Moment: time.Time

// #SnapshotPull is a pull request as the lifecycle sees it.
#SnapshotPull: {
	number!: int & >0
	url!:    string
	state!:  "open" | "closed" | "merged"
	draft!:  bool
	author!: string
	// The branch that it would merge into.
	base!: string
	// Its own branch.
	branch!: string
	// Its head commit.
	head!: string
	labels!: [...string]
	// The account with write access that set the adoption label, until the adoption is recorded.
	adopter?: string
}

// #Candidate is one image bump of one family of configs.
#Candidate: {
	// The id that InferenceX's own bot would give it: hashes of the family and of its old image.
	id!: string
	// The master config, from the project's root.
	file!: string
	// The family's config keys, sorted.
	keys!: [string, ...string]
	// The new image.
	image!: string
	// True when InferenceX's own bot opened the pull request.
	upstream?: bool
}

// #BranchCommit is a commit of the pull request.
#BranchCommit: {
	sha!: string
	// The committer's name.
	committer!: string
	subject!:   string
	// The action that made it, from its Klaud-Policy-Action trailer. For InferenceX's own bot, from what it changes.
	action?: "start" | "repair" | "changelog" | "sync"
	// True for a merge that changed the family's points or recipes.
	changes_inputs?: bool
}

// #Run is a workflow run as of its newest attempt.
#Run: {
	id!:   int
	kind!: "smoke" | "sweep"
	// The commit that it measures, which for a smoke run is not GitHub's head_sha.
	head!:    string
	attempt!: int & >0
	// GitHub's status: "completed", or one of several that mean live.
	status!: string
	// GitHub's conclusion; empty while live.
	conclusion!: string
	// When this attempt began.
	started!: #Moment
	// This attempt's jobs. Without `evidence` they are listed for live runs only.
	jobs!: [...#Job]
	// The jobs of the attempt before.
	previous_jobs?: [...#Job]
}

// #Job is one job of an attempt.
#Job: {
	id!:   int
	name!: string
	// The labels of the runner that it asked for.
	labels!: [...string]
	// GitHub's conclusion; empty while live.
	conclusion!: string
	// True once a runner has taken it.
	started!: bool
	// True when it ran in an earlier attempt and is only listed again.
	copied?: bool
	// True when it was cancelled for exceeding its time limit, or because it hung.
	timed_out?: bool
	// The cause that `classify` found. A failed job without one has lost its log.
	failure?: #Failure
}

// #Failure is the first real cause in a job's logs.
#Failure: {
	class!:     string
	signature?: string
	// The artifact's file that holds the line, when that is not the job log.
	file?:    string
	line?:    int
	excerpt?: string
}

// #AttemptStatus is the status in an attempt's comment.
#AttemptStatus: "queued" | "running" | "passed" | "failed" | "cancelled" | "deferred"

// #Record is an entry of the ledger: an action that began, or a step that was refused.
#Record: {
	action!: #Action | "start"
	// The rule that chose it.
	rule?: string
	time!: #Moment
	// The head at the time. Absent from records derived from those of InferenceX's own bot.
	head?: string
	// The run that is retried, rerun or no longer valid.
	run?: int
	// The attempt that was lost.
	attempt?: int
	// The failure class that a retry or a rerun answers; "full" or "doubt" for a wait; "hung" for a cancel.
	cause?: string
	// The way that a repair moves the memory knob.
	direction?: "down" | "up"
	// True for a repair that someone else pushed; `head` is then the new head.
	external?: bool
	outcome?:  #Outcome
	// Why the lifecycle paused or ended.
	reason?: {en!: string, zh!: string}
	// A digest of the waivers in force when it paused.
	waivers?: string
	// True for the record that ends the lifecycle.
	done?: bool
	// The kind of step that was refused.
	refused?: string
	// The refusal's text, or the name that InferenceX's own bot gives an outcome.
	message?: string
}

// #Evidence is what a closer look at the repository and the runs shows.
#Evidence: {
	// What `check` finds in the head, judged as a draft and before waivers.
	findings!: [...#SnapshotFinding]
	changelog!: {
		// The changelog's path.
		file!: string
		// True when a new entry names every key of the family.
		has_entry!: bool
	}
	main!: {
		// The tip of the base branch.
		sha!: string
		// The files that merging it leaves in conflict.
		conflicts!: [...string]
		// True when it changed the family's points or recipes since the branch left it.
		changes_inputs!: bool
	}
	knobs!: {
		// Every literal value of the engine's memory knob in the family's recipes.
		values!: [...{file!: string, at!: string, value!: number}]
		// Recipes that another config shares, or whose knob is computed or absent.
		obstacles!: [...{file!: string, kind!: "shared" | "computed" | "absent"}]
	}
	// The newest green sweep.
	sweep?: {
		run!: int
		// True when its artifacts are gone.
		expired?: bool
		// The head's points and default evals that it has no result for.
		uncovered!: [...string]
		// What the results rules find. Each decision derives it anew where the snapshot has `results`.
		findings!: [...#SnapshotFinding]
	}
	// What telemetry said, where it is configured: "none" for a full cluster, "unknown" when it is stale or unreadable.
	capacity?: "free" | "none" | "unknown"
}

// #SnapshotFinding is a finding of a report.
#SnapshotFinding: {
	rule!:       string
	severity!:   "notice" | "warning" | "error"
	message!:    string
	help?:       string
	message_zh?: string
	help_zh?:    string
	file?:       string
	line?:       int
	column?:     int
	source?:     string
	configs?: [...string]
	waiver?: {by!: string, reason!: string, until?: string}
}
