package klaud.lifecycle.rules.paused_test

import data.klaud.lifecycle.fixtures_test as f

test_verdict[name] if {
	some name, case in {
		"blocked": ["paused wait blocked", f.paused(f.regressed, "block", "blocked")],
		"escalated": ["paused wait escalated", f.paused(f.failed(["incompatible"]), "escalate", "escalated")],
		"a waiver of the regression": [
			"ready ready validated",
			object.union(
				f.paused(f.regressed, "block", "blocked"),
				{"waivers": [{"rule": "results/throughput"}], "evidence": {"sweep": {"findings": []}}},
			),
		],
		"a waiver of something else": [
			"regression block blocked",
			object.union(f.paused(f.regressed, "block", "blocked"), {"waivers": [{"rule": "text/bilingual-body"}]}),
		],
	}

	[want, snapshot] := case
	f.verdict(snapshot) == want
}
