package klaud.rules.start.other_engine_test

import data.klaud.rules.start.other_engine as rule

test_findings[name] if {
	some name, [old, new, want] in {
		"another engine": ["lmsysorg/sglang:v0.5.12", "vllm/vllm-openai:v0.30.0", 1],
		"a stranger's build": ["lmsysorg/sglang:v0.5.12", "someone/sglang:v0.5.13", 1],
		"another repository of the engine": ["rocm/sgl-dev:v0.5.12", "lmsysorg/sglang-rocm:v0.5.13", 0],
		"another spelling": ["ghcr.io#a/b:1", "ghcr.io/a/b:2", 0],
	}
	found := rule.findings with input as {"image": new, "configs": [{"key": "k", "file": "f", "line": 1, "image": old}]}
	count(found) == want
}
