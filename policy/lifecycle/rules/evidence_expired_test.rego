package klaud.lifecycle.rules.evidence_expired_test

import data.klaud.lifecycle.fixtures_test as f

test_verdict[name] if {
	some name, case in {
		"a log": ["evidence-expired escalate escalated", f.ended(f.opened, "failure", [f.job("failure", true)])],
		"another job's log decides": [
			"retry-infra retry",
			f.ended(f.opened, "failure", [f.job("failure", true), f.failed_job("infra")]),
		],
		"the results": [
			"evidence-expired escalate escalated",
			object.union(f.swept, {"evidence": {"sweep": {"expired": true}}}),
		],
		"nothing": ["ready ready validated", f.swept],
	}

	[want, snapshot] := case
	f.verdict(snapshot) == want
}
