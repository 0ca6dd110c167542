package schema

#Settings: {
	// When `start` refuses. Any error of a rule in start/ is a refusal.
	start!: {
		// Of several refusals, the first in this list is given as the reason. Other rules come after these.
		order!: [...string]
		// The outcome of a refusal, by rule. For other rules it is "none".
		outcomes!: [string]: #Outcome
		// Frameworks whose image holds only a toolchain, while their recipes install the engine.
		toolchain_frameworks!: [...string]
	}
}

// #StartInput is what the rules in start/ see. It is gathered in the order of its fields, and the
// rules are asked after each stage, so a field that has not been read yet is empty or absent.
#StartInput: {
	// The account of the token.
	actor!: string
	// The new image.
	image!: string
	// Why the keys name no family, or why their image cannot be edited.
	problem?: string
	configs!: [...{
		key!: string
		// Where the config is.
		file!:      string
		line!:      int
		framework!: string
		// Its present image.
		image!: string
		// Its recipes as they are after the edit; with a problem, as they are now.
		recipes!: [...#RecipeUse]
	}]
	// The bot's other open pull requests that change any of the configs.
	pulls!: [...{number!: int, url!: string}]
	// Other candidates' claims on any of the configs, and their branch if it has the name that this candidate needs.
	branches!: [...string]
	// Whether this start holds its claim already.
	resumed!: bool
	// The runner labels of the configs' jobs, and whether they have room. There is no verdict without telemetry.
	runners!: [...string]
	capacity?: "free" | "none" | "unknown"
	// The errors that `check` finds in the commit, title and body.
	findings!: [...#SnapshotFinding]
}
