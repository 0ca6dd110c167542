package klaud.lifecycle.rules.rerun_starved_test

import data.klaud.lifecycle.fixtures_test as f

test_verdict[name] if {
	some name, case in {
		"no runner": ["rerun-starved rerun", f.starved],
		"failed as capacity": ["rerun-starved rerun", f.failed(["capacity"])],
		"twice, but not in a row": ["rerun-starved rerun", f.after(f.starved, "rerun", ["capacity", "preempted"])],
		"copies of passed jobs are ignored": [
			"rerun-starved rerun",
			f.ended(
				f.opened,
				"cancelled",
				[f.job("cancelled", false), object.union(f.job("success", true), {"copied": true})],
			),
		],
	}

	[want, snapshot] := case
	f.verdict(snapshot) == want
}
