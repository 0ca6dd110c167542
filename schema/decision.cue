package schema

// #Action is something that the lifecycle can do.
#Action: "none" | "adopt" | "wait" | "smoke" | "changelog" | "sweep" | "ready" | "retry" | "rerun" | "cancel" |
	"repair" | "sync" | "block" | "escalate" | "stop" | "defer" | "abort"

// #Outcome is where a lifecycle has come to rest.
#Outcome: "none" | "handoff" | "aborted" | "readiness-blocked" | "blocked" | "escalated" | "uncertain" |
	"capacity-deferred" | "validated"

// #Proposal is what one lifecycle rule would do.
#Proposal: {
	action!: #Action
	// The rule's id.
	rule!: string
	// The lowest rank wins.
	rank!: number & >0
	// Why, in English.
	reason!: string & !=""
	// Why, in Chinese.
	reason_zh!: string
}

// #Decision is the next action for a pull request: a pure function of a snapshot and a policy.
#Decision: {
	// The format's version.
	version!: 1

	// The winning proposal. Its fields are repeated here, because in CUE 0.17 no other file can add
	// to a definition that embeds another.
	action!:    #Action
	rule!:      string
	rank!:      number & >0
	reason!:    string & !=""
	reason_zh!: string

	// Absent while the lifecycle goes on.
	outcome?: #Outcome
	// Why the steps are not taken: InferenceX's own bot drives the pull request, or lifecycle.actions omits the action.
	withheld?: "shadow" | "not-allowed"
	// What to write, in order.
	steps!: [...#Step]
	// The lost attempt behind the decision.
	cause?: {class!: string, run!: int, attempt!: int, job!: string, failure?: #Failure}
	// The findings behind the decision.
	findings?: [...#SnapshotFinding]
	// What has been spent before this decision. `retries` are the current head's.
	budget!: {repairs!: int, max_repairs!: int, retries!: int, max_retries!: int, total_retries!: int, voided_sweeps!: int}
	// The other proposals, best first.
	outranked?: [...#Proposal]
}

// #Step is one write.
#Step: {
	do!: "record" | "report" | "evidence" | "cleanup" | "outcome" | "use" | "status" | "label" | "unlabel" |
		"dispatch" | "rerun" | "cancel" | "commit" | "ready" | "close" | "delete-branch" | "release"

	// For record: the ledger's new entry.
	record?: #Record
	// For report: the attempt whose comment is written.
	report?: {
		run!:     int
		attempt!: int
		status!:  #AttemptStatus
		kind!:    "initial" | "repair" | "infrastructure-retry" | "final"
		number!:  int
	}
	// For label and unlabel.
	name?: string
	// For status: the labels that go on.
	add?: [...string]
	// For status: the labels that come off.
	remove?: [...string]
	// For dispatch.
	workflow?: string
	// For dispatch.
	inputs?: [string]: string
	// For rerun, cancel and use.
	run?: int
	// For rerun: the attempt that was lost.
	attempt?: int
	// For commit: its subject.
	message?: string
	// For the commit of a repair.
	knobs?: [...{file!: string, at!: string, from!: number, to!: number}]
	// For the commit of a changelog entry.
	entry?: {keys!: [...string], description!: string, link!: string}
	// For the commit of a sync: the commit to merge.
	merge?: string
}

// #JournalEntry is one file of `reconcile --journal`: a decision that was applied, and what it was made from.
#JournalEntry: {
	// The format's version.
	version!:  1
	snapshot!: #Snapshot
	decision!: #Decision
}
