package klaud.lifecycle.rules.wrong_account_test

import data.klaud.lifecycle.fixtures_test as f

test_verdict[name] if {
	some name, case in {
		"another account": ["wrong-account none none", object.union(f.opened, {"actor": "maintainer"})],
		"the bot in another case": ["smoke smoke", object.union(f.opened, {"actor": "klaud-cold"})],
	}

	[want, snapshot] := case
	f.verdict(snapshot) == want
}
