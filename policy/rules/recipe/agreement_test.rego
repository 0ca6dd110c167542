package klaud.rules.recipe.agreement_test

import data.klaud.lib.given_recipes_test as given
import data.klaud.rules.recipe.agreement as rule

test_arguments[name] if {
	some name, case in {
		"unsaid": [{"ep": 8, "dp-attn": true}, "atom", {}, []],
		"tp": [{}, "sglang", {"tp-size": 4}, ["recipe.differs"]],
		"quoted": [{}, "sglang", {"tp-size": "8"}, []],
		"a placeholder": [{}, "sglang", {"tp-size": "{gpus}"}, []],
		"pp": [{"pp": 2}, "trtllm", {"tensor_parallel_size": 8}, ["recipe.differs"]],
		"ep": [{"ep": 8}, "sglang", {"tp-size": 8, "ep-size": 4}, ["recipe.differs"]],
		"ep by its backend": [{"ep": 8}, "sglang", {"tp-size": 8, "moe-a2a-backend": "deepep"}, []],
		"dp-attn": [{}, "trtllm", {"tensor_parallel_size": 8, "enable_attention_dp": true}, ["recipe.differs"]],
		"SGLang splits its ranks": [
			{"ep": 8, "dp-attn": true},
			"sglang",
			{"tp": 8, "dp": 8, "ep": 8, "enable-dp-attention": true},
			[],
		],
		"vLLM multiplies them": [
			{"ep": 8, "dp-attn": true},
			{"type": "vllm"},
			{"data-parallel-size": 8, "enable-expert-parallel": true},
			[],
		],
		"vLLM on twice the ranks": [{"dp-attn": true}, "vllm", {"tp": 8, "dp": 2}, ["recipe.differs"]],
		"the row's ep counts them": [{"ep": 16, "dp-attn": true}, "vllm", {"tp": 8, "dp": 2, "enable-expert-parallel": true}, []],
		"vLLM without dp-attn": [{"ep": 8}, "vllm", {"data-parallel-size": 8, "enable-expert-parallel": true}, ["recipe.differs"]],
		"context fits": [{}, "vllm", {"max-model-len": 9216}, []],
		"context": [{}, "vllm", {"max-model-len": 9215}, ["recipe.context"]],
		"context auto": [{}, "vllm", {"max-model-len": -1}, []],
		"host cache": [
			{"kv-offloading": "none"},
			"trtllm",
			{"kv_cache_config": {"host_cache_size": 100}},
			["recipe.offloads"],
		],
		"no host cache": [{"kv-offloading": "none"}, "trtllm", {"kv_cache_config": {"host_cache_size": 0}}, []],
		"disabled store": [{"kv-offloading": "none"}, "tokenspeed", {"kvstore-ratio": 2, "disable-kvstore": true}, []],
		"hicache on": [
			{"kv-offloading": "dram", "kv-offload-backend": {"name": "hicache"}},
			"sglang",
			{"enable-hierarchical-cache": true},
			[],
		],
		"hicache off": [
			{"kv-offloading": "dram", "kv-offload-backend": {"name": "hicache"}},
			"sglang",
			{"hicache-ratio": 2},
			["recipe.no-offloading"],
		],
		"kvstore by default": [{"kv-offloading": "dram", "kv-offload-backend": {"name": "kvstore"}}, "tokenspeed", {}, []],
		"kvstore off": [
			{"kv-offloading": "dram", "kv-offload-backend": {"name": "kvstore"}},
			"tokenspeed",
			{"disable-kvstore": true},
			["recipe.no-offloading"],
		],
	}

	got := rule.findings with input as given.created(given.side(case[0], {"": given.agg(case[1], case[2])}))
	given.texts(got) == case[3]
}

test_without_tp[name] if {
	some name, case in {
		"only dp-attn is said": [{}, "atom", {"enable-dp-attention": true}, ["recipe.differs"]],
		"only ep is said": [{}, "atom", {"enable-expert-parallel": true}, ["recipe.differs"]],
		"only pp is said": [{}, "sglang", {"pp-size": 2}, ["recipe.differs"]],
		"all but tp agree": [{"ep": 8, "dp-attn": true}, "atom", {"enable-expert-parallel": true, "enable-dp-attention": true}, []],
	}

	got := rule.findings with input as given.created(given.side(case[0], {"": given.agg(case[1], case[2])}))
	given.texts(got) == case[3]
}

test_roles[name] if {
	some name, case in {
		"workers": [
			{"prefill": {"num-worker": 1, "tp": 8, "ep": 1, "dp-attn": false}, "decode": {"num-worker": 2, "tp": 8, "ep": 1, "dp-attn": false}},
			{"roles": {"prefill": {"workers": 1}, "decode": {"workers": 3}}},
			["recipe.differs"],
		],
		"no decode role": [
			{"prefill": {"num-worker": 1, "tp": 8, "ep": 1, "dp-attn": false}, "decode": {"num-worker": 2, "tp": 8, "ep": 1, "dp-attn": false}},
			{"roles": {"agg": {"workers": 1}}},
			["recipe.differs"],
		],
		"older format": [
			{"prefill": {"num-worker": 2, "tp": 8, "ep": 1, "dp-attn": false}, "decode": {"num-worker": 0, "tp": 8, "ep": 1, "dp-attn": false}},
			{"resources": {"agg_workers": 1}, "backend": {"vllm_config": {"aggregated": {}}}},
			["recipe.differs"],
		],
		"a rank as a worker": [
			{"worker": {"num-worker": 2, "tp": 8, "ep": 16, "dp-attn": true}},
			{"roles": {"agg": {"workers": 1, "args": {"tp": 8, "dp": 2, "ep": 16}}}},
			[],
		],
		"gpus alone": [{}, {"roles": {"agg": {"gpus": 4}}}, ["recipe.differs"]],
		"prefill makes one token": [
			{"prefill": {"num-worker": 1, "tp": 8, "ep": 1, "dp-attn": false}},
			{"roles": {"prefill": {"args": {"max_seq_len": 8193}}}},
			[],
		],
		"the client offloads": [{"kv-offloading": "none"}, {"benchmark": {"env": {"KV_OFFLOADING": "dram"}}}, ["recipe.differs"]],
	}

	got := rule.findings with input as given.created(given.side(case[0], {"": case[1]}))
	given.texts(got) == case[2]
}

test_an_agentx_row_that_is_silent_on_offloading_has_none if {
	side := given.side({"kv-offloading": "none"}, {"": given.agg("vllm", {"kv-offloading-size": 100})})
	unsaid := json.patch(side, [{"op": "remove", "path": "value/scenarios/agentic-coding/0/search-space/0/kv-offloading"}])
	given.texts(rule.findings) == ["recipe.offloads-unsaid"] with input as given.created(unsaid)
}

test_a_fixed_length_row_cannot_say_that_it_offloads if {
	side := given.side({}, {"": given.agg("vllm", {"kv-offloading-size": 100})})
	given.texts(rule.findings) == [] with input as given.created(side)
}

test_scripts[name] if {
	some name, case in {
		"variables": [["serve --tp-size $TP --context-length $MAX"], []],
		"fixed tp": [["serve --tp-size=4"], ["recipe.differs"]],
		"one of two": [["serve --tp 4", "serve --tp 8"], []],
		"with dp": [["serve --tp 1 --dp 8"], []],
		"context": [[["LEN", "8192"], "serve --max-model-len ${LEN}"], ["recipe.context"]],
		"context by branch": [[["LEN", "2048"], ["LEN", "9216"], "serve --max-model-len $LEN"], []],
	}

	got := rule.findings with input as given.created(given.script({}, case[0]))
	given.texts(got) == case[1]
}
