package klaud.lifecycle.rules.needs_a_person_test

import data.klaud.lifecycle.fixtures_test as f

test_verdict[name] if {
	some name, case in {
		"host-oom": ["needs-a-person escalate escalated", f.failed(["host-oom"])],
		"incompatible, before a retry": ["needs-a-person escalate escalated", f.failed(["infra", "incompatible"])],
		"infra": ["retry-infra retry", f.failed(["infra"])],
	}

	[want, snapshot] := case
	f.verdict(snapshot) == want
}
