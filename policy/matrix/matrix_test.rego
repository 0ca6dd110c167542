package klaud.matrix_test

import data.klaud.matrix

test_default_evals[name] if {
	some name, case in {
		"fixed: the middle and the last": ["root", _fixed(8192, {"tp": 8, "conc-start": 4, "conc-end": 256}), [64, 256]],
		"fixed: other lengths": ["root", _fixed(1024, {"tp": 8, "conc-list": [64]}), []],
		"fixed: too low": ["root", _fixed(8192, {"tp": 8, "conc-list": [8]}), []],
		"AgentX: the highest": ["root", _agentic({}, [{"tp": 8, "conc-list": [1, 4]}, {"tp": 4, "conc-list": [2]}]), [4]],
		"AgentX at the root ignores dp-attn": ["root", _agentic({}, _dp_rows), [8]],
		"AgentX now groups by dp-attn": ["current", _agentic({}, _dp_rows), [4, 8]],
		"multi-node: each shape": ["root", _agentic(_multi, [_workers(4, [16, 32]), _workers(8, [64]), _workers(2, [8])]), [32, 64]],
		"multi-node, too low at the root": ["root", _agentic(_multi, [_workers(4, [1, 8])]), []],
		"multi-node, too low now": ["current", _agentic(_multi, [_workers(4, [1, 8]), _workers(8, [4])]), [8]],
		"a vendor suite": ["current", _agentic({"model-prefix": "kimik3"}, [{"tp": 8, "conc-list": [1, 4]}]), [4, 1, 4]],
		"offloading repeats no eval": ["current", _agentic(_multi, [_offloaded, _workers(4, [32])]), [32]],
	}

	plan := matrix.plan with input as {"layout": case[0], "configs": [{"key": "a", "value": case[1]}]}
	[eval.conc | some eval in plan.evals] == case[2]
}

test_a_smoke_run_has_the_lowest_of_each_shape if {
	plan := matrix.plan with input as {"layout": "current", "configs": [{"key": "a", "value": _agentic({}, _dp_rows)}]}

	[point.conc | some point in plan.points; point.smoke] == [1, 8]
}

test_an_aggregated_worker_has_no_decode if {
	row := {"worker": {"tp": 8, "ep": 1, "dp-attn": false}, "num-nodes": 2, "conc-list": [1]}
	plan := matrix.plan with input as {"layout": "current", "configs": [{"key": "a", "value": _agentic(_multi, [row])}]}

	[plan.points[0].prefill.workers, plan.points[0].decode.workers, plan.points[0].decode.tp, plan.points[0].nodes] == [1, 0, 8, 2]
}

_config := {"image": "i", "model": "m", "model-prefix": "p", "precision": "fp8", "framework": "vllm", "runner": "r", "multinode": false}

_multi := {"multinode": true}

_dp_rows := [{"tp": 8, "conc-list": [4, 1]}, {"tp": 8, "dp-attn": true, "conc-list": [8]}]

_offloaded := object.union(_workers(4, [32]), {"kv-offloading": "dram"})

_workers(tp, concs) := {"prefill": {"tp": tp}, "decode": {"tp": tp}, "conc-list": concs}

_fixed(isl, row) := object.union(_config, {"scenarios": {"fixed-seq-len": [{"isl": isl, "osl": 1024, "search-space": [row]}]}})

_agentic(fields, rows) := object.union_n([_config, fields, {"scenarios": {"agentic-coding": [{"search-space": rows}]}}])
