package klaud.rules.config.public_image_test

import data.klaud.rules.config.public_image as rule

test_a_new_image[image] if {
	some image, want in {
		"a/b:v1.0.0": [],
		"nvcr.io#a/b:glm5": [],
		"": [],
		"/scratch/b": [["config.public-image.local", "error"]],
		"images/b.sqsh": [["config.public-image.local", "error"]],
		"Acme/b:v1.0.0": [["config.public-image.malformed", "error"]],
		"GHCR.io/a/b:V1.0.0": [],
		"TBD": [["config.public-image.malformed", "error"]],
		"a/b:v1@sha256:ab12": [["config.public-image.malformed", "error"]],
		"a/b:latest": [["config.public-image.mutable", "warning"]],
	}
	found := rule.findings with input.configs as {"k": {"file": "f", "head": {"image": image}}}
	[[finding.text, object.get(finding, "at_most", "error")] | some finding in found] == want
}

test_an_image_that_was_there_is_not_judged[name] if {
	side := {"image": "/scratch/b"}
	some name, configs in {
		"kept": {"k": {"file": "f", "base": side, "head": side}},
		"renamed": {"k": {"file": "f", "base": side}, "l": {"file": "f", "head": side}},
	}
	rule.findings == set() with input.configs as configs
}
