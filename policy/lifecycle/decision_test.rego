package klaud.lifecycle_test

import data.klaud.lifecycle
import data.klaud.lifecycle.fixtures_test as f

test_a_rule_that_is_off_proposes_nothing if {
	off := {"lifecycle/regression": {"severity": "off"}}

	f.verdict(f.regressed) == "ready ready validated" with data.settings.rules as off
}

test_no_applicable_rule_is_no_decision if {
	off := {"lifecycle/smoke": {"severity": "off"}}

	not lifecycle.decision with input as f.opened with data.settings.rules as off
}

test_withheld[name] if {
	some name, case in {
		"a listed action": ["", f.failed(["infra"])],
		"an action that is not listed": ["not-allowed", f.opened],
		"upstream's pull request": ["shadow", object.union(f.opened, {"records": [], "candidate": {"upstream": true}})],
	}

	[want, snapshot] := case
	lifecycle.decision.withheld == want with input as snapshot with data.settings.lifecycle.actions as ["retry"]
}

test_steps_need_evidence[name] if {
	some name, case in {
		"a pause writes nothing": [false, f.paused(f.regressed, "block", "blocked")],
		"a live run has no results yet": [false, f.running],
		"a cleanup reports an ended run": [true, f.label(f.smoked, "klaud-abort")],
	}

	[want, snapshot] := case
	lifecycle.answer.steps_need_evidence == want with input as snapshot
}
