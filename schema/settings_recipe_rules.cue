package schema

#Settings: {
	// What the recipe/, script/ and files/ rules look for.
	recipe_rules!: {
		// The largest stream interval of an AgentX recipe.
		max_stream_interval!: int & >=1
		// By meaning, every engine's names for an argument, without the leading dashes.
		arguments!: [#ArgumentMeaning]: [...string]
		// The engines in which data parallelism is attention parallelism, so that a row's tp is the product of the two.
		dp_is_attention!: [...string]
		// By kv-offload-backend, the arguments that turn it on, each with a regular expression for its value.
		offloading!: [string]: {
			[string]: #Pattern @accepts(pattern)
		}
		// The backends that are off unless one of those arguments turns them on.
		explicit_offloading!: [...string]
		// Settings of recipe/chat-template.
		chat_template!: {
			// A regular expression for the word of a command that runs the fixed-length client.
			client!: #Pattern @accepts(pattern)
			// A regular expression for a word that holds a client flag which applies a chat template.
			flag!: #Pattern @accepts(pattern)
			// The fields of a YAML recipe that turn the template off when they are false.
			fields!: [...string]
		}
		// Settings of recipe/all-reduce.
		all_reduce!: {
			// A regular expression for the variables that quantize the all-reduce.
			variables!: #Pattern @accepts(pattern)
			// The model prefixes that are older than the rule.
			exempt_models!: [...string]
		}
		// By rule id, the lines of files and the additional-settings of rows that the rule reports. Comments are removed first.
		lines!: [string]: #LinePatterns
		// A regular expression for the path of an engine patch's waiver. Its group is the pull request's number.
		waiver!: #Pattern @accepts(pattern)
		// By rule id, the new files that the rule reports.
		paths!: [string]: #LinePatterns
	}
}

// #ArgumentMeaning names what rules read from an engine's arguments.
#ArgumentMeaning: "tp" | "dp" | "pp" | "ep" | "dcp-size" | "cp" | "dp-attn" | "ep-everywhere" | "ep-backend" |
	"context" | "stream-interval" | "speculation" | "no-offloading"

// #LinePatterns picks lines or paths.
#LinePatterns: {
	// Regular expressions by name, so that an overlay can add one or replace one.
	match!: {
		[string]: #Pattern @accepts(pattern)
	}
	// What matches this regular expression is never reported.
	unless?: #Pattern @accepts(pattern)
	// The rule holds only in the layouts that have the trait newer_conventions.
	newer_only?: bool
	// Comments are searched too.
	in_comments?: bool
	// A line is searched together with up to three before it that a backslash continues.
	join_lines?: bool
}
