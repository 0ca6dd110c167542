package klaud.rules.config.runner_test

import data.klaud.lib.given_test as given
import data.klaud.rules.config.runner as rule

test_findings[name] if {
	some name, case in {
		"a label": [_new("b200"), []],
		"a cluster": [_new("cluster:b200-lab"), []],
		"a machine": [_new("b200-lab_0"), []],
		"a cluster without its prefix": [_new("b200-lab"), ["config.runner!"]],
		"changed": [given.edited(given.plain, _unknown), ["config.runner!"]],
		"as on the base": [given.edited(_unknown, given.side({"runner": "x900"}, {"tp": 4})), []],
	}

	got := rule.findings with input as given.change({"configs": {"a": case[0]}, "runners": _runners})
	given.summary(got) == case[1]
}

test_the_help_offers_labels[runner] if {
	some runner, labels in {"b200-lab": {"b200", "cluster:b200-lab"}, "x900": {"b200", "h100"}}
	got := rule.findings with input as given.change({"configs": {"a": _new(runner)}, "runners": _runners})
	{finding.values.labels | some finding in got} == {labels}
}

test_without_labels_the_runner_is_named_as_unjudged if {
	got := rule.findings with input as given.change({"configs": {"a": _new("b200")}, "runners": {"file": "runners.yaml"}})
	{[finding.text, finding.at_most] | some finding in got} == {["config.runner-unjudged", "notice"]}
}

_new(runner) := given.created(given.side({"runner": runner}, {}))

_unknown := given.side({"runner": "x900"}, {})

_runners := {"file": "runners.yaml", "value": {"labels": {"b200": ["b200-lab_0"], "cluster:b200-lab": ["b200-lab_0"], "h100": ["h"]}}}
