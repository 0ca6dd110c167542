package klaud.sweeps.selection_test

import data.klaud.sweeps.selection

_point(config, conc) := {"config": config, "scenario": "fixed-seq-len", "conc": conc, "smoke": false}

test_plan[name] if {
	some name, case in {
		"a plain entry": {"flags": {}, "points": [4, 8], "evals": [8]},
		"evals only": {"flags": {"evals-only": true}, "points": [], "evals": [8]},
		"a flag that is false": {"flags": {"evals-only": false}, "points": [4, 8], "evals": [8]},
		"no evals": {"flags": {"no-evals": true}, "points": [4, 8], "evals": []},
		"append-only": {"flags": {"append-only": true}, "points": [8], "evals": []},
		"another scenario": {"flags": {"scenario-type": ["agentic-coding"]}, "points": [], "evals": []},
	}

	got := selection.plan with input as {
		"entries": [{"value": case.flags, "keys": [{"field": "config-keys", "head": ["a"]}]}],
		"base": {"points": [object.union(_point("a", 4), {"smoke": true})]},
		"head": {"points": [_point("a", 4), _point("a", 8), _point("other", 16)], "evals": [_point("a", 8)]},
	}

	[point.conc | some point in got.points] == case.points
	[eval.conc | some eval in got.evals] == case.evals
}
