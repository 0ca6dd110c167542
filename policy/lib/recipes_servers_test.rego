package klaud.lib.servers_test

import data.klaud.lib.servers

test_a_difference_points_at_its_argument if {
	recipe := {"backend": {"sglang_config": {"decode": {"tp-size": 4}}}}
	[server] := servers.of(recipe, {"framework": "dynamo-sglang"}, {"decode": {"tp": 8, "ep": 8}})

	servers.differences(server) == [
		{"field": "ep", "found": 1, "wanted": 8, "path": ["backend", "sglang_config", "decode"]},
		{"field": "tp", "found": 4, "wanted": 8, "path": ["backend", "sglang_config", "decode", "tp-size"]},
	]
}

test_a_malformed_recipe_has_no_differences[name] if {
	some name, recipe in {
		"roles": {"roles": 3},
		"role": {"roles": {"agg": "x"}},
		"args": {"roles": {"agg": {"args": ["--tp", 4], "workers": "many", "gpus": null}}},
		"values": {"roles": {"agg": {"args": {"tp": [4], "dp": 0, "attn-cp-size": 0}}}},
		"backend": {"backend": {"vllm_config": {"prefill": true}}, "resources": []},
	}

	found := servers.of(recipe, {"framework": "vllm"}, {"tp": 8})
	[difference | some server in found; some difference in servers.differences(server)] == []
}
