package klaud.lifecycle.rules.refused_test

import data.klaud.lifecycle.fixtures_test as f

test_verdict[name] if {
	some name, case in {
		"a dispatch": [
			"refused escalate escalated",
			f.note(f.opened, [f.record("smoke", "start", {"refused": "dispatch", "message": "403"})]),
		],
		"at an earlier head": [
			"smoke smoke",
			f.note(
				f.push(f.opened, f.commit("fix", "repair")),
				[f.record("smoke", "start", {"refused": "dispatch", "message": "403"})],
			),
		],
		"a status label": [
			"changelog changelog",
			f.note(f.smoked, [f.record("changelog", "start", {"refused": "status", "message": "403"})]),
		],
		"a close that was reported": [
			"refused wait escalated",
			f.note(
				f.paused(
					f.note(f.opened, [f.record("stop", "start", {"outcome": "uncertain"})]),
					"escalate",
					"escalated",
				),
				[f.record("stop", "start", {"refused": "close", "message": "403"})],
			),
		],
	}

	[want, snapshot] := case
	f.verdict(snapshot) == want
}
