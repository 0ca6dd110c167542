package klaud.lib.runs_test

import data.klaud.lib.given_recipes_test as given
import data.klaud.lib.runs

test_selection[name] if {
	some name, case in {
		"by concurrency": [{"c4": _variant(8, {"CONC": "4"}), "c16": _variant(8, {"CONC": "16"})}, {"c4"}],
		"by parallelism": [{"tp4": _variant(4, {}), "tp8": _variant(8, {})}, {"tp8"}],
		"by offloading": [{"dram": _variant(8, {"KV_OFFLOADING": "dram"}), "plain": _variant(8, {})}, {"plain"}],
		"each point its own": [{"c4": _variant(8, {"CONC": 4}), "c8": _variant(4, {"CONC": 8})}, {"c4", "c8"}],
		"the only one": [{"c16": _variant(4, {"CONC": "16"})}, {"c16"}],
	}

	got := runs.changed with input as given.created(given.side({}, case[0]))
	{run.variant.name | some run in got} == case[1]
}

test_an_image_bump_has_no_runs if {
	side := given.side({}, {"": {}})
	runs.changed == [] with input as given.edited(side, object.union(side, {"value": {"image": "vllm/vllm:2"}}))
}

test_a_removed_row_has_no_runs if {
	side := given.side({}, {"": {}})
	longer := json.patch(side, [{"op": "add", "path": "value/scenarios/fixed-seq-len/0/search-space/-", "value": {"tp": 4}}])
	runs.changed == [] with input as given.edited(longer, side)
}

test_only_new_faults_are_found[name] if {
	some name, case in {
		"the same": [_fault("head", "r.yaml", "zip[0]", 0, 100), 0],
		"at another index": [_fault("head", "r.yaml", "zip[1]", 0, 100), 0],
		"in a renamed file": [_fault("head", "s.yaml", "zip[0]", 0, 100), 0],
		"in a moved row": [_fault("head", "r.yaml", "zip[0]", 1, 100), 0],
		"another value": [_fault("head", "r.yaml", "zip[0]", 0, 200), 1],
		"another block": [_fault("head", "r.yaml", "other", 0, 100), 1],
		"another row and file": [_fault("head", "s.yaml", "zip[0]", 1, 100), 1],
	}

	count(runs.findings({_fault("base", "r.yaml", "zip[0]", 0, 100), case[0]})) == case[1]
}

_variant(tp, env) := object.union(given.agg("sglang", {"tp-size": tp}), {"benchmark": {"env": env}})

_fault(side, file, variant, row, found) := {
	"run": {"key": "a", "side": side, "use": {"file": file}, "variant": {"name": variant}, "path": [row]},
	"text": "t", "values": {"found": found}, "at": {"path": []},
}
