package klaud.rules.labels.eval_conflict_test

import data.klaud.lib.given_test as given
import data.klaud.rules.labels.eval_conflict as rule

test_findings[name] if {
	some name, case in {
		"no-evals": [_both("all-evals", {"no-evals": true}), ["labels.eval-conflict!"]],
		"retired": [_both("evals-only", {"retired": true}), ["labels.eval-conflict!"]],
		"evals run": [_both("all-evals", {"no-evals": false}), []],
		"another modifier": [_both("agentx-fast", {"no-evals": true}), []],
	}

	got := rule.findings with input as given.change(case[0])
	given.summary(got) == case[1]
}

_both(label, fields) := {"pull": {"labels": [label]}, "changelog": {"added": [given.entry(fields)]}}
