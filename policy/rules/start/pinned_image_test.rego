package klaud.rules.start.pinned_image_test

import data.klaud.rules.start.pinned_image as rule

test_a_pinned_engine_is_refused[name] if {
	some name, [roles, want] in {
		"no pin": [{"agg": {}}, []],
		"the pin was rewritten": [{"decode": {"container": "ghcr.io#t/decode:2"}}, []],
		"another engine beside it": [{"prefill": {"container": "vllm/vllm:1"}, "decode": {"container": "ghcr.io/t/decode:2"}}, []],
		"another engine beside no pin": [{"prefill": {"container": "vllm/vllm:1"}, "decode": {}}, []],
		"an alias": [{"agg": {"container": "engine"}}, []],
		"a computed pin": [{"agg": {"container": {}}}, []],
		"an older version": [{"prefill": {}, "decode": {"container": "ghcr.io/t/decode:0.9"}}, ["decode"]],
		"a bare digest": [{"prefill": {}, "decode": {"container": "ghcr.io/t/decode@sha256:ab"}}, ["decode"]],
		"every role runs another image": [{"agg": {"container": "vllm/vllm:1"}}, ["agg"]],
	}

	recipe := {"roles": roles, "frontend": {"container_image": "ghcr.io/t/decode@sha256:ef"}}
	config := {"key": "k", "image": "ghcr.io/t/decode:1", "recipes": [{"file": "r.yaml", "variants": [{"value": recipe}]}]}
	got := rule.findings with input as {"image": "ghcr.io/t/decode:2@sha256:cd", "configs": [config]}
	[finding.values.role | some finding in got] == want
}
