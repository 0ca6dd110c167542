package klaud.lifecycle.rules.preemption_persists_test

import data.klaud.lifecycle.fixtures_test as f

test_verdict[name] if {
	some name, case in {
		"attempt 9": ["rerun-preempted rerun", f.at_attempt(f.preempted, 9)],
		"attempt 10": ["preemption-persists stop uncertain", f.at_attempt(f.preempted, 10)],
		"attempt 10 passed": ["changelog changelog", f.at_attempt(f.smoked, 10)],
	}

	[want, snapshot] := case
	f.verdict(snapshot) == want
}
