package klaud.lifecycle.rules.rerun_preempted_test

import data.klaud.lifecycle.fixtures_test as f

test_verdict[name] if {
	some name, case in {
		"cancelled with no failure": ["rerun-preempted rerun", f.preempted],
		"failed as preempted": ["rerun-preempted rerun", f.failed(["capacity", "preempted"])],
		"attempt 9": ["rerun-preempted rerun", f.at_attempt(f.preempted, 9)],
		"a collector failed in its wake": [
			"rerun-preempted rerun",
			f.ended(
				f.opened,
				"cancelled",
				[f.job("cancelled", true), object.union(f.failed_job("unknown"), {"labels": ["ubuntu-latest"]})],
			),
		],
		"no runner took it": ["rerun-starved rerun", f.starved],
	}

	[want, snapshot] := case
	f.verdict(snapshot) == want
}
