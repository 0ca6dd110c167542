package klaud.lifecycle.rules.infra_persists_test

import data.klaud.lifecycle.fixtures_test as f

test_verdict[name] if {
	some name, case in {
		"one is left": ["retry-infra retry", f.after(f.failed(["infra"]), "retry", ["unknown"])],
		"an unknown cause took one": [
			"infra-persists stop uncertain",
			f.after(f.failed(["infra"]), "retry", ["unknown", "infra"]),
		],
		"spent, but preempted": ["rerun-preempted rerun", f.after(f.preempted, "retry", ["infra", "infra"])],
	}

	[want, snapshot] := case
	f.verdict(snapshot) == want
}
