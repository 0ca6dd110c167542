package schema

#Settings: {
	// What `init` writes, and what `doctor` expects.
	setup!: {
		// How `init` picks the rules that start as warnings.
		history!: {
			// How many of the newest merges it replays.
			merges!: int & >=1
			// A rule starts as a warning if it blocks this share of them, and at least min_blocked.
			often_percent!: number & >0 & <=100
			min_blocked!:   int & >=1
			// A rule that history cannot judge, and the rule whose severity it starts with.
			follows!: [string]: string
		}
		// By klaud-policy command, the permissions that the workflow's own token needs for it.
		permissions!: [string]: [string]: "read" | "write"
	}
}

// #SetupInput is what the rules in setup/ see. Paths are from the repository's root.
#SetupInput: {
	// The tree's YAML files.
	files!: [...string]
	// It is absent if no master file was found.
	project?: {dir!: string, layout!: string}
	// The files in .github/workflows that parse.
	workflows!: [string]: {text!: string, value!: _}
	// The Python programs, with the subcommands and flags that they declare to argparse.
	programs!: [string]: {commands!: [...string], flags!: [...string]}
	// The paths that the overlay's settings name and the tree lacks.
	missing!: [...#SetupProblem]
	// Each line of CUE that the overlay needs, with the first of `count` places that need it.
	drift!: [...{problem!: #SetupProblem, accepting!: string, count!: int}]
	// Why a file could not be read, by its path.
	unreadable!: [string]: #SetupText
	github!: #SetupGitHub
	// Only `init` has this: how many merges it replayed, and how many of them each rule blocks.
	history?: {merges!: int, blocked!: [string]: int}
}

#SetupText: {en!: string, zh!: string}

#SetupProblem: {file!: string, line!: int, column!: int, message!: #SetupText, help!: #SetupText, ...}

// #SetupGitHub is what GitHub says. A field that it did not give is absent.
#SetupGitHub: {
	// Why GitHub was not asked.
	skipped?: "offline" | "no-token" | "no-repository"
	// The reads that failed, by topic. The status is 0 if there was no answer.
	failures?: [string]: {status!: int, message!: string}
	repository?:     string
	default_branch?: string
	// The token's account, and whether that account may push.
	account?:  string
	can_push?: bool
	// Only a classic personal token has scopes.
	scopes?: [...string]
	labels?: [...string]
	// By workflow file: "active", or why it is disabled.
	workflow_states?: [string]: string
	// What branch protection and rulesets demand on the default branch.
	protection?: #SetupRequirements
	rulesets?:   #SetupRequirements
}

#SetupRequirements: {checks!: [...string], merge_queue!: bool}
