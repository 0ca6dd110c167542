package klaud.lifecycle.rules.pushed_repair_test

import data.klaud.lifecycle.fixtures_test as f

test_verdict[name] if {
	some name, case in {
		"a push after a block": [
			"pushed-repair repair",
			f.push(f.paused(f.regressed, "block", "blocked"), f.foreign("fix")),
		],
		"no push": ["paused wait blocked", f.paused(f.regressed, "block", "blocked")],
		"then a new smoke run": [
			"smoke smoke",
			f.note(
				f.push(f.paused(f.regressed, "block", "blocked"), f.foreign("fix")),
				[f.record("repair", "fix", {"external": true})],
			),
		],
	}

	[want, snapshot] := case
	f.verdict(snapshot) == want
}

test_the_sweep_that_the_push_started_is_not_the_final_one if {
	repaired := f.note(f.push(f.regressed, f.foreign("fix")), [f.record("repair", "fix", {"external": true})])
	cancelled := f.run(3, "sweep", "fix", "cancelled", [f.job("cancelled", true)])
	f.verdict(object.union(repaired, {"runs": [cancelled]})) == "smoke smoke"

	smoked := f.green(4, "smoke", "fix")
	f.verdict(object.union(repaired, {"runs": [cancelled, smoked]})) == "sweep sweep"
	f.verdict(object.union(repaired, {"runs": [smoked, cancelled]})) == "rerun-preempted rerun"
}
