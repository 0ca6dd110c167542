package klaud.rules.pull.short_sweep_test

import data.klaud.rules.pull.short_sweep as rule

test_findings[name] if {
	some name, [shorts, want] in {"a full sweep": [[false], 0], "a short one": [[true], 1], "a short one after a full one": [[true, false], 0]}

	count(rule.findings) == want with input as {
		"uses": [],
		"sweeps": [{"id": i, "current": true, "live": false, "conclusion": "success"} | some i, _ in shorts],
		"compared": [sweep |
			some i, short in shorts
			sweep := {
				"id": i, "conclusion": "success", "baseline": "dashboard", "short": short,
				"measured": ["c4"], "unmeasured": [], "findings": [],
			}
		],
	}
}
