package klaud.rules.config.image_origin_test

import data.klaud.lib.given_test as given
import data.klaud.rules.config.image_origin as rule

test_findings[name] if {
	some name, case in {
		"upstream": [_new({"image": "vllm/vllm:2"}), []],
		"upstream with its registry": [_new({"image": "docker.io#vllm/vllm:2"}), []],
		"a fork": [_new({"image": "acme/vllm:2"}), ["config.image-origin!"]],
		"a cluster runner": [_new({"image": "acme/vllm:2", "runner": "cluster:b200-lab"}), ["config.image-origin!"]],
		"new hardware": [_new({"image": "acme/vllm:2", "runner": "x900"}), []],
		"another engine": [_new({"image": "acme/trt:2", "framework": "trt"}), []],
		"unchanged": [{"configs": {"a": given.edited(_fork, _fork)}}, []],
	}

	got := rule.findings with input as given.change(case[0])
	given.summary(got) == case[1]
}

_new(fields) := {"configs": {"a": given.created(given.side(fields, {}))}}

_fork := given.side({"image": "acme/vllm:2"}, {})
