package klaud.lifecycle.rules.unknown_persists_test

import data.klaud.lifecycle.fixtures_test as f

test_verdict[name] if {
	some name, case in {
		"not yet retried": ["retry-unknown retry", f.failed(["unknown"])],
		"its share is spent": [
			"unknown-persists escalate escalated",
			f.after(f.failed(["unknown"]), "retry", ["unknown"]),
		],
		"the head's retries are spent": [
			"unknown-persists escalate escalated",
			f.after(f.failed(["unknown"]), "retry", ["infra", "infra"]),
		],
	}

	[want, snapshot] := case
	f.verdict(snapshot) == want
}
