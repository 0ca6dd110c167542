package klaud.lifecycle.rules.repairs_spent_test

import data.klaud.lifecycle.fixtures_test as f

test_verdict[name] if {
	some name, case in {
		"five": ["smoke smoke", f.repaired(f.opened, ["external", "external", "external", "external", "external"])],
		"six": [
			"repairs-spent escalate escalated",
			f.repaired(f.opened, ["external", "external", "external", "external", "external", "external"]),
		],
	}

	[want, snapshot] := case
	f.verdict(snapshot) == want
}
