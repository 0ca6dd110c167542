package klaud.rules.waivers.expired_test

import data.klaud.rules.waivers.expired as rule

test_findings[name] if {
	some name, [until, configs, want] in {
		"its last day": ["2026-11-02", ["a"], []],
		"over, and its config changes": ["2026-11-01", ["a"], ["error"]],
		"over, and another config changes": ["2026-11-01", ["b"], ["notice"]],
	}

	got := rule.findings with input as {"waivers": {"now": "2026-11-02T12:00:00Z"}, "configs": configs}
		with data.settings.waivers.granted as {"kernel": {"rule": "results/*", "config": "a", "until": until}}

	[finding.at_most | some finding in got] == want
}
