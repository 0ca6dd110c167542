package klaud.lifecycle.rules.retry_infra_test

import data.klaud.lifecycle.fixtures_test as f

test_verdict[name] if {
	some name, case in {
		"the first": ["retry-infra retry", f.failed(["infra"])],
		"the second": ["retry-infra retry", f.after(f.failed(["infra"]), "retry", ["infra"])],
		"reruns cost nothing": [
			"retry-infra retry",
			f.after(f.failed(["infra"]), "rerun", ["preempted", "capacity", "preempted"]),
		],
		"asked for twice, run once": [
			"retry-infra retry",
			f.after(f.after(f.failed(["infra"]), "retry", ["infra"]), "retry", ["infra"]),
		],
		"a new head has its own": [
			"retry-infra retry",
			object.union(
				f.after(f.entered, "retry", ["infra", "infra"]),
				{
					"runs": [
						object.union(f.green(1, "smoke", "start"), {"attempt": 3}),
						f.run(2, "sweep", "entry", "failure", [f.failed_job("infra")]),
					],
				},
			),
		],
		"a third": ["infra-persists stop uncertain", f.after(f.failed(["infra"]), "retry", ["infra", "infra"])],
	}

	[want, snapshot] := case
	f.verdict(snapshot) == want
}
