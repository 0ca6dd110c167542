package klaud.matrix.nodes_test

import data.klaud.matrix.nodes

test_nodes_of_a_recipe[name] if {
	some name, case in {
		"roles": [{"roles": {"prefill": {"nodes": 2}, "decode": {"nodes": 4}}}, 6],
		"a colocated role": [{"roles": {"prefill": {"nodes": 2}, "decode": {"nodes": "colocate"}}}, 2],
		"a dedicated frontend": [object.union(_four, {"frontend": _dedicated}), 5],
		"dedicated parts share a node": [object.union(_four, {"frontend": _dedicated, "benchmark": _dedicated}), 5],
		"unless they may not": [object.union(_four, {"frontend": _dedicated, "benchmark": _apart}), 6],
		"dedicated etcd": [object.union(_four, {"services": [object.union(_dedicated, {"type": "etcd"})]}), 5],
		"etcd on the infra node": [object.union(_four, {"services": [{"type": "etcd", "placement": {"node": "infra"}}]}), 4],
		"a service's own nodes": [object.union(_four, {"services": [{"nodes": 2}, {"nodes": 1, "enabled": false}]}), 6],
		"before schema 2": [{"resources": {"prefill_nodes": 1, "decode_nodes": 6}, "infra": {"etcd_nats_dedicated_node": true}}, 8],
		"a role without nodes": [{"roles": {"prefill": {"nodes": 9}, "decode": {}}}, 3],
		"no nodes at all": [{"frontend": _dedicated}, 3],
	}

	got := nodes.needs with input as _input("cluster:b200-a", [_split], [_use(0, case[0])])
	got == {"cluster:b200-a": case[1]}
}

test_nodes_without_a_recipe[name] if {
	some name, case in {
		"each role in whole nodes": ["cluster:b200-a", _split, 3],
		"the older runners.yaml": ["cluster:gb200-a", _split, 5],
		"a GPU type": ["b200", _split, 3],
		"a GPU type with two node sizes": ["gb200", _split, 1],
		"an unknown label": ["other", _split, 1],
		"gpus-per-worker": ["b200", {"worker": {"num-worker": 2, "gpus-per-worker": 16, "tp": 1}}, 4],
		"a setting": ["b200", object.union(_split, {"prefill": {"additional-settings": ["PREFILL_NODES=4"]}}), 6],
		"a role's own hardware": ["b200", object.union(_split, {"decode": {"hardware": "gb200-a"}}), 5],
	}

	got := nodes.needs with input as _input(case[0], [case[1]], [])
	got == {case[0]: case[2]}
}

test_a_row_has_its_own_recipe_and_num_nodes_comes_first if {
	rows := [_split, object.union(_split, {"num-nodes": 2})]
	got := nodes.needs with input as _input("b200", rows, [_use(1, _four)])
	got == {"b200": 3}
}

_four := {"roles": {"agg": {"nodes": 4}}}

_dedicated := {"placement": {"node": "dedicated"}}

_apart := object.union(_dedicated, {"colocate_with_frontend": false})

_split := {"prefill": {"tp": 2}, "decode": {"num-worker": 2, "tp": 4, "pp": 2}}

_use(row, value) := {
	"path": ["scenarios", "agentic-coding", "0", "search-space", sprintf("%d", [row]), "srt-recipe"],
	"variants": [{"name": "", "value": value}],
}

_input(runner, rows, uses) := {
	"configs": [{"key": "a", "value": {"runner": runner, "multinode": true, "scenarios": {"agentic-coding": [{"search-space": rows}]}}}],
	"recipes": {"a": uses},
	"runners": {
		"clusters": {"b200-a": {"gpus-per-node": 8}},
		"hardware": {"cluster:gb200-a": {"gpus-per-node": 4}, "cluster:gb200-b": {"gpus-per-node": 8}},
	},
}
