package schema

// #ChangelogEntry is one entry of perf-changelog.yaml.
#ChangelogEntry: {
	// InferenceX reads entries through its model, which takes evals_only for evals-only.
	@lax(snake_case)

	// The configs to run; "*" matches any run of characters.
	"config-keys"!: [string, ...string]
	description!: [string, ...string]
	"pr-link"!: string
	// The scenarios to run; by default fixed-seq-len and agentic-coding.
	"scenario-type"?: [#ScenarioType, ...#ScenarioType] | null
	// Run the default evals and no throughput.
	"evals-only"?: bool @lax(string,number)
	// Run every eligible eval and no throughput.
	"all-evals"?: bool @lax(string,number)
	// Drop multi-node evals whose prefill ep is lower.
	"eval-min-prefill-ep"?: int & >=1 | null @lax(string,number,bool)
	// Run only the points that the change adds.
	"append-only"?: bool @lax(string,number)
}

#ScenarioType: or([for name, _ in #ScenarioTypes {name}])

// #ScenarioTypes has a key for each scenario that an entry can select.
#ScenarioTypes: {"fixed-seq-len": _, "agentic-coding": _}

if layoutHas.newer_validator {
	#ScenarioTypes: "video-generation": _
	#ChangelogEntry: {
		// Run throughput only.
		"no-evals"?: bool @lax(string,number)
		// config-keys lists deleted configs, and nothing runs.
		retired?: bool @lax(string,number)
		// Configs that are deleted beside those that run.
		"retired-keys"?: [string, ...string] | null
	}
}

// #ChangelogEntryRules takes an overlay's rules in the form of #ConfigRules.
// The built-in ones are in policy/crossfield/entry.rego.
#ChangelogEntryRules: {
	value:   _
	written: _
	census:  _
	broken: {}
	inRego: true
}
