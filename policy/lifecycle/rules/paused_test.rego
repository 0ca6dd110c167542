package klaud.lifecycle.rules.paused_test

import data.klaud.lifecycle.fixtures_test as f

blocked := f.paused(f.regressed, "block", "blocked")

excused := object.union(blocked, {"evidence": {"sweep": {"findings": []}}})

test_verdict[name] if {
	some name, case in {
		"blocked": ["paused wait blocked", blocked],
		"escalated": ["paused wait escalated", f.paused(f.failed(["incompatible"]), "escalate", "escalated")],
		"a waiver of the regression": ["ready ready validated", f.waived(excused, "maintainer")],
		"a waiver that leaves an error": ["regression block blocked", f.waived(blocked, "maintainer")],
		"a waiver that does not count": ["paused wait blocked", f.waived(excused, "Klaud-Cold")],
	}

	[want, snapshot] := case
	f.verdict(snapshot) == want
}
