package klaud.lifecycle.rules.retry_unknown_test

import data.klaud.lifecycle.fixtures_test as f

test_verdict[name] if {
	some name, case in {
		"the first": ["retry-unknown retry", f.failed(["unknown"])],
		"after an infra retry": ["retry-unknown retry", f.after(f.failed(["unknown"]), "retry", ["infra"])],
		"a run that never started": ["retry-unknown retry", f.ended(f.opened, "startup_failure", [])],
		"infra comes first": ["retry-infra retry", f.failed(["unknown", "infra"])],
		"a time limit is no preemption": [
			"retry-unknown retry",
			f.ended(
				f.opened,
				"cancelled",
				[object.union(f.failed_job("unknown"), {"conclusion": "cancelled", "timed_out": true})],
			),
		],
	}

	[want, snapshot] := case
	f.verdict(snapshot) == want
}
