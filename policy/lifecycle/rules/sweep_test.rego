package klaud.lifecycle.rules.sweep_test

import data.klaud.lifecycle.fixtures_test as f

test_verdict[name] if {
	some name, case in {
		"the entry is there": ["sweep sweep", f.entered],
		"it is not": ["changelog changelog", f.smoked],
		"the smoke run is void": ["smoke smoke", f.push(f.entered, f.commit("fix", "repair"))],
		"a sweep has run": ["ready ready validated", f.swept],
		"a green run with no GPU job is no sweep": [
			"sweep sweep",
			object.union(
				f.entered,
				{
					"runs": [
						f.green(1, "smoke", "start"),
						f.run(2, "sweep", "entry", "success", [f.job("skipped", false)]),
					],
				},
			),
		],
		"a sweep that broke before its GPU jobs": [
			"retry-unknown retry",
			object.union(
				f.swept,
				{"runs": [f.green(1, "smoke", "start"), f.run(2, "sweep", "entry", "failure", [])]},
			),
		],
	}

	[want, snapshot] := case
	f.verdict(snapshot) == want
}
