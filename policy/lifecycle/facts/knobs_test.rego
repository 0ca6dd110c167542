package klaud.lifecycle.knobs_test

import data.klaud.lifecycle.fixtures_test as f

described := {
	"gpu-memory-utilization": {"step": "fraction"},
	"max-num-seqs": {"step": "whole", "directions": {"gpu-oom": "down"}, "lowest": 4},
	"hicache-size": {"step": "whole", "directions": {"host-oom": "down"}},
	"max-total-tokens": {"step": "whole", "directions": {"kv-cache-too-small": "up"}, "highest": 4096},
}

failed(class, values, obstacles) := object.union(f.failed([class]), {"evidence": {"knobs": {
	"values": [{"file": "r.yaml", "at": concat(", ", ["line 1", name]), "value": value} | some name, value in values],
	"obstacles": [object.union({"file": "r.yaml"}, obstacle) | some obstacle in obstacles],
}}})

test_moves[name] if {
	some name, case in {
		"both kinds at once": ["gpu-oom", {"gpu-memory-utilization": 0.9, "max_num_seqs": 17}, [0.85, 8]],
		"a whole number at its bound": ["gpu-oom", {"gpu-memory-utilization": 0.9, "max-num-seqs": 7}, [0.85]],
		"only the knobs of the class": ["host-oom", {"gpu-memory-utilization": 0.9, "hicache-size": 100}, [50]],
		"and not the other way round": ["gpu-oom", {"gpu-memory-utilization": 0.9, "hicache-size": 100}, [0.85]],
		"doubled": ["kv-cache-too-small", {"max-num-seqs": 16, "max-total-tokens": 2048}, [4096]],
		"but not past its bound": ["kv-cache-too-small", {"max-total-tokens": 4096}, []],
		"a listed name with a whole number": ["gpu-oom", {"max-running-requests": 16}, [8]],
		"which never goes up": ["kv-cache-too-small", {"max-running-requests": 16}, []],
		"a listed name with a fraction": ["gpu-oom", {"share": 0.8}, [0.75]],
		"a listed name with a 1": ["gpu-oom", {"max-running-requests": 1}, []],
		"a listed name with neither": ["gpu-oom", {"ratio": 2.5}, []],
	}

	[class, values, want] := case
	steps := f.steps(failed(class, values, [])) with data.settings.lifecycle.repair.knobs as described
		with data.settings.recipes.knobs as ["max-running-requests", "share", "ratio"]

	[move.to | some step in steps; some move in step.knobs] == want
}

test_what_is_in_the_way[name] if {
	some name, case in {
		"a host knob outranks the escalation": ["host-oom", [], "lifecycle.repair.down"],
		"another knob is computed": ["gpu-oom", [{"kind": "computed", "knob": "max-num-seqs"}], "lifecycle.repair.down"],
		"this one is": ["gpu-oom", [{"kind": "computed", "knob": "gpu_memory_utilization"}], "lifecycle.no-step.computed"],
		"an older snapshot does not say which": ["gpu-oom", [{"kind": "computed"}], "lifecycle.no-step.computed"],
		"a recipe is elsewhere": ["gpu-oom", [{"kind": "absent", "detail": "external"}], "lifecycle.no-step.external"],
	}

	[class, obstacles, want] := case
	decision := data.klaud.lifecycle.decision with data.settings.lifecycle.repair.knobs as described
		with input as failed(class, {"gpu-memory-utilization": 0.9, "hicache-size": 100}, obstacles)

	decision.proposals[0].text == want
}
