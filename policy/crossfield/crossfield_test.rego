# Each rule has cases with their positions in schema/testdata. These cover what needs more than one document.
package klaud.crossfield_test

import data.klaud.crossfield

test_gpus_per_worker[name] if {
	some name, case in {
		"most others have it": [{"tp": 8}, 2, {"breach.no-gpus-per-worker"}],
		"few others have it": [{"tp": 8}, 1, set()],
		"the row has it": [{"tp": 8, "gpus-per-worker": 8}, 3, set()],
	}

	others := {"configs": 3, "with_gpus_per_worker": case[1]}
	got := crossfield.breaches with input as _given({"definition": "#Config", "others": others}, case[0])
	{breach.text | some breach in got} == case[2]
}

test_selected[name] if {
	node := {"gpus-per-node": 8, "available-cpu-dram-mib": 1}
	some name, case in {
		"fits": [{"tp": 8}, node, set()],
		"too large": [{"tp": 8, "pp": 2}, node, {"breach.exceeds-node"}],
		"two nodes": [{"worker": {"tp": 16}}, node, set()],
		"uneven": [{"worker": {"tp": 6}}, node, {"breach.splits-node"}],
		"no memory": [{"tp": 8}, {"gpus-per-node": 8}, {"breach.no-hardware-facts"}],
	}

	facts := {"definition": "#Selected", "entry": {}, "runners": {"clusters": {"a": case[1]}}}
	got := crossfield.breaches with input as _given(facts, case[0])
	{breach.text | some breach in got} == case[2]
}

_given(facts, fields) := object.union(facts, {"layout": "current", "value": value}) if {
	row := object.union(fields, {"conc-list": [1], "kv-offloading": "dram", "kv-offload-backend": {"name": "n"}})
	value := {"runner": "cluster:a", "multinode": false, "scenarios": {"agentic-coding": [{"search-space": [row]}]}}
}
