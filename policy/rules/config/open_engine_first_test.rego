package klaud.rules.config.open_engine_first_test

import data.klaud.lib.given_test as given
import data.klaud.rules.config.open_engine_first as rule

test_findings[name] if {
	some name, case in {
		"alone": [{"a": given.created(_trt)}, [], 1],
		"vLLM itself": [{"a": given.created(_side("vllm", "m", "b200"))}, [], 0],
		"after Dynamo with SGLang": [{"a": given.created(_trt)}, [_side("dynamo-sglang", "m", "cluster:b200-lab")], 0],
		"after another closed engine": [{"a": given.created(_trt)}, [_side("dynamo-trt", "m", "b200")], 1],
		"after another model": [{"a": given.created(_trt)}, [_side("vllm", "n", "b200")], 1],
		"after another GPU": [{"a": given.created(_trt)}, [_side("vllm", "m", "gb200")], 1],
		"new hardware": [{"a": given.created(_side("trt", "m", "x900"))}, [], 0],
		"renamed": [{"a": given.created(_trt), "b": {"changed": true, "base": _trt}}, [], 0],
		"as on the base": [{"a": given.edited(_trt, _trt)}, [], 0],
	}

	related := {sprintf("%d", [i]): side | some i, side in case[1]}
	got := rule.findings with input as given.change({"configs": case[0], "related_configs": related})
	count(got) == case[2]
}

_side(framework, model, runner) := given.side({"framework": framework, "model-prefix": model, "runner": runner}, {})

_trt := _side("trt", "m", "b200")
