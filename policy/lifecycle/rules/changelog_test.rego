package klaud.lifecycle.rules.changelog_test

import data.klaud.lifecycle.fixtures_test as f

test_verdict[name] if {
	some name, case in {
		"the smoke run passed": ["changelog changelog", f.smoked],
		"it has not": ["smoke smoke", f.opened],
		"the entry is there": ["sweep sweep", f.entered],
	}

	[want, snapshot] := case
	f.verdict(snapshot) == want
}
