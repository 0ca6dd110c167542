package schema

// #SelectedRules takes an overlay's rules for a config that a changelog entry selects, in the form
// of #ConfigRules. The built-in ones are in policy/crossfield/selected.rego.
#SelectedRules: {
	value: _
	// runners is runners.yaml, and entry the changelog entry.
	runners: _
	entry:   _
	broken: {}
	inRego: true
}
