package schema

#Settings: {
	// How a candidate goes from `start` to ready for review.
	lifecycle!: {
		// The bot's login. Nothing is done with another account's token, and only its records count.
		bot!: string & !=""
		// Other committer names that InferenceX's own bot commits under.
		other_committers!: [...string]
		// The actions that `reconcile --apply` may take; others are only shown. `wait` writes progress reports.
		actions!: [...#Action]
		labels!: {
			// Set by a maintainer to hand a pull request to the engine.
			adopt!: string
			// Makes the bot cancel its runs, close the pull request and clean up.
			abort!: string
			// Makes the bot leave the pull request alone.
			handoff!: string
			// Starts the final sweep.
			sweep!: string
			// The one display label for each state; empty for none.
			status!: [#Outcome | "working" | "parked"]: string
		}
		retries!: {
			// Retries for each head.
			per_head!: int & >=0
			// How many of those a failure of unknown cause may take.
			unknown!: int & >=0
		}
		// A preempted attempt with this number is not rerun.
		preempted!: max_attempts!: int & >=1 & <=50
		starved!: {
			// A run with no GPU job started after this long is cancelled.
			after_hours!: number & >0
			// This many starved attempts in a row defer the candidate.
			max_in_a_row!: int & >=1
		}
		// The candidate is escalated when changes on main have made this many of its sweeps invalid.
		sync!: max_voided_sweeps!: int & >=1
		launch!: {
			// How long a requested run may be missing from GitHub's list before the bot requests it again.
			grace_minutes!: int & >=1
			// How many times the bot requests a run before it escalates.
			max_tries!: int & >=1
		}
		// How long a crashed reconciler keeps others from writing.
		lease_minutes!: int & >=2
		// Failure classes that go straight to a person.
		escalate_classes!: [...string]
		repair!: {
			// The failure classes that move the memory knob, and which way.
			directions!: [string]: "down" | "up"
			// A value moves to a multiple of this.
			grid!: number & >=0.001 & <1
			// It moves by at least this.
			least_move!: number & >=0.001 & <1
			// It never moves below this.
			lowest!: number & >0 & <=1
			// It never moves up beyond this.
			highest!: number & >0 & <=1
			// Steps of the knob for each candidate.
			max_steps!: int & >=0
			// Repairs of any kind for each candidate, other people's pushes included.
			max_total!: int & >=0
		}
		// Prefixes of branch names.
		branches!: {
			// A candidate's branch.
			candidate!: string & !=""
			// The claim on a family. If this is under upstream_claim, own_claim is used instead, because it would stop InferenceX's own bot.
			claim!: string & !=""
			// The right to write to a pull request.
			lease!: string & !=""
			// Older names of candidates' branches.
			legacy!: [...string & !=""]
		}
		// Prefixes of the runner labels that have no GPU.
		hosted_runners!: [...string]
		// The annotation that shows that a job ran out of time and was not preempted.
		timeout_annotation!: string & !=""
		// Parts of the names of the artifacts that are read when a job log names no cause.
		artifacts!: {server_logs!: string & !="", job_events!: string & !=""}
		// The words in a commit message that keep a push from starting a sweep.
		skip_sweep!: string
		// The workflow file of the final sweep.
		sweep_workflow!: string & !=""
		smoke!: {
			// The workflow file of a smoke run.
			workflow!: string & !=""
			// The start of {run_key}, which must reach the run's title.
			key_prefix!: string & !=""
			// The dispatch's inputs; an empty one is left out. They can name {head}, {run_key}, {file}, {keys}, {image} and {tag}.
			inputs!: [string]: string
		}
		// The changelog entry's description. It can use the same {names} as the smoke inputs.
		changelog_description!: string & !=""
		// The action and outcome that correspond to each outcome of InferenceX's own bot, under its old and new names.
		upstream_outcomes!: [string]: {action!: #Action, outcome!: #Outcome}
		// The subjects of the bot's commits. They can also name {base} and {branch}.
		commits!: {start!: string & !="", repair!: string & !="", changelog!: string & !="", sync!: string & !=""}
	}
}
