package klaud.lifecycle.rules.starvation_persists_test

import data.klaud.lifecycle.fixtures_test as f

test_verdict[name] if {
	some name, case in {
		"once": ["rerun-starved rerun", f.starved],
		"twice in a row": ["starvation-persists defer capacity-deferred", f.after(f.starved, "rerun", ["capacity"])],
		"starved, then failed as capacity": [
			"starvation-persists defer capacity-deferred",
			f.after(f.failed(["capacity"]), "rerun", ["capacity"]),
		],
		"after the scheduler's own rerun": [
			"starvation-persists defer capacity-deferred",
			json.patch(
				f.at_attempt(f.starved, 2),
				[{"op": "add", "path": "runs/0/previous_jobs", "value": [f.job("cancelled", false)]}],
			),
		],
	}

	[want, snapshot] := case
	f.verdict(snapshot) == want
}
