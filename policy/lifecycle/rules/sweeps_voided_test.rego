package klaud.lifecycle.rules.sweeps_voided_test

import data.klaud.lifecycle.fixtures_test as f

after_voiding(number, base) := object.union(base, {"records": array.concat(syncs, base.records)}) if {
	syncs := [f.record("sync", sprintf("old%d", [i]), {"run": 10 + i}) | some i in numbers.range(1, number)]
}

main_changed := {"evidence": {"main": {"changes_inputs": true}}}

test_verdict[name] if {
	some name, case in {
		"the second": ["sync sync", after_voiding(1, object.union(f.swept, main_changed))],
		"the third": ["sweeps-voided escalate escalated", after_voiding(2, object.union(f.swept, main_changed))],
		"two, and the third holds": ["ready ready validated", after_voiding(2, f.swept)],
		"two, and no third has run": ["sync sync", after_voiding(2, object.union(f.entered, main_changed))],
	}

	[want, snapshot] := case
	f.verdict(snapshot) == want
}
