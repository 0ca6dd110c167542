package klaud.sweep_size_test

import data.klaud.sweep_size

_config(multinode, scenarios) := {
	"image": "i", "model": "m", "model-prefix": "p", "precision": "fp8", "framework": "vllm",
	"runner": "cluster:h200-a", "multinode": multinode, "scenarios": scenarios,
}

_fixed(isl, rows) := {"isl": isl, "osl": 1024, "search-space": rows}

_pair(ep, concurrencies) := {
	"conc-list": concurrencies,
	"prefill": {"num-worker": 2, "tp": 4, "ep": ep}, "decode": {"num-worker": 1, "tp": 8, "ep": 1},
}

_single(concurrencies) := _config(false, {
	"fixed-seq-len": [_fixed(8192, [{"tp": 2, "conc-list": concurrencies}]), _fixed(4096, [{"tp": 2, "conc-list": [4]}])],
	"agentic-coding": [{"search-space": [{"tp": 4, "conc-start": 1, "conc-end": 3}]}],
})

_configs := {
	"single": {"head": _single([8, 16, 32, 64]), "base": _single([8, 16, 32])},
	"multi": {
		"head": _config(true, {"fixed-seq-len": [_fixed(8192, [_pair(1, [16, 32]), _pair(1, [64]), _pair(4, [8])])]}),
		"base": _config(true, {"fixed-seq-len": [_fixed(8192, [_pair(1, [16, 64])])]}),
	},
	"video": {"head": _config(false, {"video-generation": [{"search-space": [{"gpus": 4, "conc-list": [1, 2]}]}]})},
}

_entry(key, value) := {"configs": [key], "value": value}

# Each case wants the jobs, their GPUs, the evals and their GPUs.
test_counts[name] if {
	some name, [entries, want] in {
		"a job for each point": [[_entry("single", {})], [7, 20, 3, 8]],
		"a job for each multi-node row": [[_entry("multi", {})], [3, 48, 1, 16]],
		"a job for each video row": [[_entry("video", {"scenario-type": ["video-generation"]})], [1, 4, 0, 0]],
		"named twice": [[_entry("single", {}), _entry("single", {})], [7, 20, 3, 8]],
		"one scenario": [[_entry("single", {"scenario-type": ["agentic-coding"]})], [3, 12, 1, 4]],
		"evals only": [[_entry("single", {"evals-only": true})], [0, 0, 3, 8]],
		"no evals": [[_entry("single", {"no-evals": true})], [7, 20, 0, 0]],
		"all evals win": [[_entry("single", {}), _entry("single", {"all-evals": true})], [7, 20, 7, 20]],
		"all multi-node evals": [[_entry("multi", {"all-evals": true})], [0, 0, 2, 32]],
		"a least prefill EP": [[_entry("multi", {"all-evals": true, "eval-min-prefill-ep": 2})], [0, 0, 1, 16]],
		"an appended point": [[_entry("single", {"append-only": true})], [1, 2, 0, 0]],
		"appended to rows": [[_entry("multi", {"append-only": true})], [2, 32, 0, 0]],
	}

	[got] := sweep_size.clusters with input as {"layout": "root", "entries": entries, "configs": _configs}

	got.cluster == "h200-a"
	[got.jobs, got.job_gpus, got.evals, got.eval_gpus] == want
}
