package klaud.rules.team.retired_runner_test

import data.klaud.rules.team.retired_runner as rule

test_findings[name] if {
	some name, case in {
		"a retired runner": {"runner": "old", "changed": true, "want": 1},
		"another runner": {"runner": "new", "changed": true, "want": 0},
		"a config that is only run again": {"runner": "old", "changed": false, "want": 0},
	}

	config := {"file": "master.yaml", "changed": case.changed, "head": {"value": {"runner": case.runner}}}
	got := rule.findings with input.configs as {"demo": config}
		with data.settings.custom.retired_runners as ["old"]

	count(got) == case.want
}
