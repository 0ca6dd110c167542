package klaud.rules.pull.sweep_size_test

import data.klaud.rules.pull.sweep_size as rule

_changelog := {"file": "perf-changelog.yaml", "added": [{"index": 7, "keys": [
	{"field": "config-keys", "index": 0, "head": ["a", "b"]},
	{"field": "config-keys", "index": 1, "head": ["c"]},
]}]}

test_size[name] if {
	some name, [sweep, want] in {
		"at the limit": [{"jobs": 300, "uncounted": []}, set()],
		"over it, at the widest key": [{"jobs": 301, "uncounted": []}, {["pull.sweep-size", [7, "config-keys", 0]]}],
		"partly counted": [{"jobs": 301, "uncounted": ["c"]}, {["pull.sweep-size.at-least", [7, "config-keys", 0]]}],
	}

	got := rule.findings with input as {"sweep": sweep, "changelog": _changelog}

	{[finding.text, finding.path] | some finding in got} == want
}
