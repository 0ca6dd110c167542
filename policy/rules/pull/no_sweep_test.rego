package klaud.rules.pull.no_sweep_test

import data.klaud.rules.pull.no_sweep as rule

facts := {"needs_sweep": true, "has_workflow": true, "sweeps": [], "uses": [], "judged": []}

sweeps(current, live) := [{"id": 1, "head": "sha", "current": current, "live": live}]

test_findings[name] if {
	some name, [change, want] in {
		"none": [{}, ["pull.no-sweep"]],
		"none is needed": [{"needs_sweep": false}, []],
		"no workflow": [{"has_workflow": false}, ["pull.no-workflow"]],
		"running": [{"sweeps": sweeps(true, true)}, []],
		"measured": [{"sweeps": sweeps(true, false), "judged": [{"id": 1}]}, []],
		"ended without results": [{"sweeps": sweeps(true, false)}, ["pull.no-sweep"]],
		"an earlier head's": [{"sweeps": sweeps(false, false), "judged": [{"id": 1}]}, ["pull.no-sweep"]],
	}

	got := rule.findings with input as object.union(facts, change)
	[finding.text | some finding in got] == want
}
