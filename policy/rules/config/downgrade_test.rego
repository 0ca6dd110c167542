package klaud.rules.config.downgrade_test

import data.klaud.rules.config.downgrade as rule

test_findings[name] if {
	some name, [config, want] in {
		"older": [{"base": {"image": "a/b:v0.5.12"}, "head": {"image": "a/b:v0.5.6"}}, 1],
		"newer": [{"base": {"image": "a/b:v0.5.6"}, "head": {"image": "a/b:v0.5.12"}}, 0],
		"no order": [{"base": {"image": "a/b:v0.5.6"}, "head": {"image": "a/b:glm5"}}, 0],
		"new": [{"head": {"image": "a/b:v0.5.6"}}, 0],
	}
	found := rule.findings with input.configs as {"k": object.union(config, {"file": "f"})}
	count(found) == want
}
