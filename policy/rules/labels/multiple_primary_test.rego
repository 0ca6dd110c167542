package klaud.rules.labels.multiple_primary_test

import data.klaud.lib.given_test as given
import data.klaud.rules.labels.multiple_primary as rule

test_findings[name] if {
	some name, case in {
		"one": [{"pull": {"labels": ["full-sweep-enabled", "all-evals"]}}, []],
		"two": [{"pull": {"labels": ["full-sweep-enabled", "full-sweep-fail-fast"]}}, ["labels.multiple!"]],
		"a retired label": [{"pull": {"labels": ["full-sweep-enabled", "sweep-enabled"]}}, []],
		"that label at the root": [{"layout": "root", "pull": {"labels": ["full-sweep-enabled", "sweep-enabled"]}}, ["labels.multiple!"]],
	}

	got := rule.findings with input as given.change(case[0])
	given.summary(got) == case[1]
}
