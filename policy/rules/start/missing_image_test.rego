package klaud.rules.start.missing_image_test

import data.klaud.rules.start.missing_image as rule

_digest := sprintf("sha256:%064d", [1])

test_findings[name] if {
	some name, [image, builds, want] in {
		"there": ["a/b:v1", {"v1": {}}, []],
		"no tag": ["a/b:v1", {"v1": {"missing": true}}, ["v1"]],
		"no digest": [$"a/b:v1@{_digest}", {"v1": {}, _digest: {"missing": true}}, [_digest]],
		"no answer": ["a/b:v1", {"v1": {"error": "503"}}, []],
	}
	found := rule.findings with input as {"image": image, "registries": {"repositories": {"a/b": {"builds": builds}}}}
	[finding.values.name | some finding in found] == want
}
