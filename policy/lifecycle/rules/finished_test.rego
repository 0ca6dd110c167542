package klaud.lifecycle.rules.finished_test

import data.klaud.lifecycle.fixtures_test as f

test_verdict[name] if {
	some name, case in {
		"merged": ["finished none none", object.union(f.swept, {"pull": {"state": "merged"}})],
		"ready has completed": [
			"finished none none",
			f.note(f.swept, [f.record("ready", "entry", {"outcome": "validated", "done": true})]),
		],
		"ready has only begun": ["ready ready validated", object.union(f.swept, {"pull": {"draft": false}})],
		"a cleanup has completed": [
			"finished none none",
			f.note(f.opened, [f.record("stop", "start", {"outcome": "uncertain", "done": true})]),
		],
	}

	[want, snapshot] := case
	f.verdict(snapshot) == want
}
