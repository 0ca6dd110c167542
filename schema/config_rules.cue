package schema

// #ConfigRules takes an overlay's cross-field rules in the form of the first release. The built-in
// rules are in policy/crossfield/, and new ones are simpler to write there.
//
// The engine fills `value` with the config, less its nulls and the fields that already have a
// finding, and reports each element of each list in `broken`:
//
//	at        the path of the mapping that breaks the rule
//	field     the field of that mapping to point at, if any
//	reads     the fields that the rule depends on; if one of them already has a finding, this
//	          breach is a consequence of that mistake and is not reported
//	values    fills the text "breach.<id>"; an overlay may give `message` instead
//	advisory  true for a rule that only warns
#ConfigRules: {
	value: _
	// written holds, as text, the top-level fields that InferenceX converts to another type.
	written: _
	// census counts the fields of `value` by their parent's name: census.prefill.hardware.
	census: _
	// rows lists every fixed-length and AgentX row with its place.
	rows: [
		for name, blocks in *value.scenarios | {} if name == "fixed-seq-len" || name == "agentic-coding"
		for b, block in blocks if block["search-space"] != _|_
		for r, fields in block["search-space"] {
			{at: ["scenarios", name, b, "search-space", r], row: fields, agentx: name == "agentic-coding"}
		},
	]
	broken: {}
	// A copy of this file without inRego has the built-in rules itself, and replaces those in Rego.
	inRego: true
}
