package schema

#Evidence: {
	// The code owners of the master config on the base branch: @login, @org/team or an email address.
	owners?: [...string]
	// The images that the family had where the branch left the base branch, sorted.
	old_images?: [...string]
	// The kinds of workload that the family runs, as a changelog entry names them.
	scenarios?: [...string]
	knobs!: {
		values!: [...{
			// True when the recipe lacks the knob. The value is then what the log shows, or the engine's default.
			unset?: bool
		}]
		obstacles!: [...{
			// The only knob that it holds back.
			knob?: string
			// Why a knob is absent.
			detail?: "external" | "no-recipe" | "overridden" | "unreadable"
		}]
	}
}
