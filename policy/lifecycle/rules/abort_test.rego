package klaud.lifecycle.rules.abort_test

import data.klaud.lifecycle.fixtures_test as f

test_verdict[name] if {
	some name, case in {
		"the label, during a run": ["abort abort aborted", f.label(f.running, "klaud-abort")],
		"closed": ["abort abort aborted", object.union(f.running, {"pull": {"state": "closed"}})],
		"closed while blocked": [
			"abort abort aborted",
			object.union(f.paused(f.regressed, "block", "blocked"), {"pull": {"state": "closed"}}),
		],
		"neither": ["run-live wait", f.running],
	}

	[want, snapshot] := case
	f.verdict(snapshot) == want
}
