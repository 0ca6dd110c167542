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
