package klaud.rules.recipe.image_test

import data.klaud.lib.given_test as given
import data.klaud.rules.recipe.image as rule

test_findings[name] if {
	some name, case in {
		"both bumped": [_bump("vllm/vllm:2"), []],
		"left behind": [_bump("vllm/vllm:1"), ["recipe.image!"]],
		"an alias": [_bump("dynamo-vllm"), []],
		"enroot spelling": [_bump("docker.io#vllm/vllm:2"), []],
		"pinned": [_bump("vllm/vllm:2@sha256:ab"), []],
		"stale before": [{"layout": "root", "configs": {"a": given.edited(_stale, _stale)}}, []],
		"current layout": [object.union(_bump("vllm/vllm:1"), {"layout": "current"}), []],
	}

	got := rule.findings with input as given.change(case[0])
	given.summary(got) == case[1]
}

_side(image, container) := given.running(given.side({"image": image}, {}), {"model": {"container": container}})

_stale := _side("vllm/vllm:1", "vllm/vllm:0")

_bump(container) := {"layout": "root", "configs": {"a": given.edited(_side("vllm/vllm:1", "vllm/vllm:1"), _side("vllm/vllm:2", container))}}
