package klaud.lifecycle.rules.readiness_test

import data.klaud.lifecycle.fixtures_test as f

test_verdict[name] if {
	some name, case in {
		"readiness": ["readiness stop readiness-blocked", f.failed(["readiness"])],
		"it outranks other failures": [
			"readiness stop readiness-blocked",
			f.failed(["infra", "accuracy", "readiness"]),
		],
		"a job that fail-fast cancelled": [
			"retry-infra retry",
			f.ended(
				f.opened,
				"failure",
				[f.failed_job("infra"), object.union(f.failed_job("readiness"), {"conclusion": "cancelled"})],
			),
		],
	}

	[want, snapshot] := case
	f.verdict(snapshot) == want
}
