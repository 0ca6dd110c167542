package klaud.rules.labels.missing_primary_test

import data.klaud.lib.given_test as given
import data.klaud.rules.labels.missing_primary as rule

test_findings[name] if {
	some name, case in {
		"no label": [_entry, ["labels.missing!"]],
		"labelled": [object.union(_entry, {"pull": {"labels": ["full-sweep-enabled"]}}), []],
		"draft": [object.union(_entry, {"pull": {"draft": true}}), []],
		"no entry": [{}, []],
		"a retirement": [{"changelog": {"added": [given.entry({"retired": true})]}}, []],
	}

	got := rule.findings with input as given.change(case[0])
	given.summary(got) == case[1]
}

_entry := {"changelog": {"added": [given.entry({})]}}
