package klaud.lifecycle.rules.check_fails_test

import data.klaud.lifecycle.fixtures_test as f

test_verdict[name] if {
	some name, case in {
		"an error": [
			"check-fails escalate escalated",
			object.union(f.opened, {"evidence": {"findings": [f.error]}}),
		],
		"a warning": [
			"smoke smoke",
			object.union(f.opened, {"evidence": {"findings": [object.union(f.error, {"severity": "warning"})]}}),
		],
	}

	[want, snapshot] := case
	f.verdict(snapshot) == want
}
