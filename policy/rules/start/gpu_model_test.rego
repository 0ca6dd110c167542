package klaud.rules.start.gpu_model_test

import data.klaud.rules.start.gpu_model as rule

test_findings[[image, runner]] if {
	some [image, runner, want] in [
		["lmsysorg/sglang:v1.0.0-rocm720-mi35x", "cluster:mi300x-a", 1],
		["lmsysorg/sglang:v1.0.0-rocm720-mi30x", "mi355x", 1],
		["lmsysorg/sglang:v1.0.0-rocm720-mi30x", "mi325x", 0],
		["rocm/sgl-dev:v1.0.0-mi30x-mi35x-20260101", "mi355x", 0],
		["vllm/vllm-openai-rocm:v1.0.0", "mi300x", 0],
	]
	count(rule.findings) == want with input as {"image": image, "configs": [{"key": "k", "file": "f", "line": 1, "runner": runner}]}
}
