package klaud.rules.start.registry_unknown_test

import data.klaud.rules.start.registry_unknown as rule

test_findings[name] if {
	some name, [builds, want] in {
		"no answer": [{"v1": {"error": "503"}}, ["start.registry-unknown"]],
		"no platform": [{"v1": {"digest": "sha256:1"}}, ["start.no-platform"]],
		"there": [{"v1": {"architectures": ["amd64"]}}, []],
		"missing": [{"v1": {"missing": true}}, []],
		"not asked yet": [{}, []],
	}
	found := rule.findings with input as {"image": "a/b:v1", "registries": {"repositories": {"a/b": {"builds": builds}}}}
	[finding.text | some finding in found] == want
}
