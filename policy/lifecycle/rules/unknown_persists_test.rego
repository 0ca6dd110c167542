package klaud.lifecycle.rules.unknown_persists_test

import data.klaud.lifecycle.fixtures_test as f
import data.klaud.lifecycle.rules.unknown_persists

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

test_a_hang_is_named[text] if {
	spent := f.after(f.failed(["unknown"]), "retry", ["unknown"])

	some text, timed_out in {"lifecycle.unknown-persists": false, "lifecycle.unknown-persists.timed-out": true}

	job := {"name": "c4", "timed_out": timed_out}

	some proposal in unknown_persists.proposals with input as spent
		with data.klaud.lifecycle.facts.failures as {"unknown": job}
	proposal.text == text
}
