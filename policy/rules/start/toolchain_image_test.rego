package klaud.rules.start.toolchain_image_test

import data.klaud.rules.start.toolchain_image as rule

test_listed_frameworks_are_refused[framework] if {
	some framework, want in {"tokenspeed": 1, "dynamo-tokenspeed": 1, "tokenspeedy": 0, "vllm": 0}

	count(rule.findings) == want with input.configs as [{"key": "k", "file": "m.yaml", "line": 1, "framework": framework}]
}
