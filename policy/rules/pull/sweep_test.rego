package klaud.rules.pull.sweep_test

import data.klaud.rules.pull.sweep as rule

sweep := {"id": 1, "head": "sha", "current": true, "live": false}

judged := {"id": 1, "conclusion": "success", "baseline": "dashboard", "errors": 0}

test_findings[name] if {
	some name, [of_sweep, of_judged, want] in {
		"passed": [{}, [{}], [["pull.sweep.dashboard", "notice"]]],
		"against the frozen baseline": [{}, [{"baseline": "frozen"}], [["pull.sweep.frozen", "notice"]]],
		"failed": [{}, [{"conclusion": "failure"}], [["pull.sweep.partial", "error"]]],
		"running": [{"live": true}, [], [["pull.sweep.running", "notice"]]],
		"an earlier head regressed": [{"current": false}, [{"errors": 1}], [["pull.sweep.stands", "notice"]]],
		"an earlier head did not": [{"current": false}, [{}], []],
	}

	compared := [object.union(judged, change) | some change in of_judged]
	got := rule.findings with input as {"sweeps": [object.union(sweep, of_sweep)], "judged": compared, "uses": []}

	[[finding.text, finding.at_most] | some finding in got] == want
}
