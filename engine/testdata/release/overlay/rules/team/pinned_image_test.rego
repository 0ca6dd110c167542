package klaud.rules.team.pinned_image_test

import data.klaud.rules.team.pinned_image as rule

test_findings[name] if {
	some name, case in {
		"a release": {"before": "vllm:v1", "after": "vllm:v2", "want": 0},
		"a new floating tag": {"before": "vllm:v1", "after": "vllm:latest", "want": 1},
		"an old floating tag": {"before": "vllm:latest", "after": "vllm:latest", "want": 0},
	}

	config := {"file": "master.yaml", "base": {"image": case.before}, "head": {"image": case.after}}
	got := rule.findings with input.configs as {"demo": config}
		with data.settings.custom.floating_tags as ["latest"]

	count(got) == case.want
}
