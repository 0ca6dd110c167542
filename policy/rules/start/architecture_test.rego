package klaud.rules.start.architecture_test

import data.klaud.rules.start.architecture as rule

test_findings[name] if {
	some name, [build, want] in {
		"both": [{"architectures": ["amd64", "arm64"]}, []],
		"one": [{"architectures": ["amd64"]}, ["arm64"]],
		"a catalog": [{"architectures": ["*"]}, []],
		"no answer": [{"error": "503"}, []],
	}
	found := rule.findings with input as {"image": "a/b:v1", "architectures": ["amd64", "arm64"]}
		with input.registries.repositories as {"a/b": {"builds": {"v1": build}}}
	[finding.values.needed | some finding in found] == want
}
