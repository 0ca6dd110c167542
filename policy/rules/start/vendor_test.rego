package klaud.rules.start.vendor_test

import data.klaud.rules.start.vendor as rule

test_findings[[image, runner]] if {
	some [image, runner, want] in [
		["vllm/vllm-openai-rocm:v1.0.0", "cluster:h200-a", ["AMD"]],
		["vllm/vllm-openai-rocm:v1.0.0", "mi355x", []],
		["vllm/vllm-openai:v1.0.0", "mi355x", ["NVIDIA"]],
		["lmsysorg/sglang:v1.0.0", "mi300x-b", ["NVIDIA"]],
		["lmsysorg/sglang:v1.0.0-rocm720-mi30x", "gb300", ["AMD"]],
		["nvcr.io#nvidia/trt:1.0.0", "b200", []],
		["team/engine:v1.0.0", "mi355x", []],
		["rocm/engine:v1.0.0", "tpu7", []],
	]
	found := rule.findings with input as {"image": image, "configs": [{"key": "k", "file": "f", "line": 1, "runner": runner}]}
	[finding.values.vendor | some finding in found] == want
}
