package klaud.sweeps.coverage_test

import data.klaud.sweeps.coverage

_point(result) := {"label": "c4", "configs": ["a"], "scenario": "agentic-coding", "result": result}

_full := {"metrics": {"output_tps": 9}, "duration_seconds": 3600}

test_summary[name] if {
	some name, [points, evals, short, uncovered] in {
		"all measured": [[_point(_full)], [{"label": "gsm8k", "configs": ["a"], "result": {"score": 0.9}}], false, []],
		"a failed point": [[_point({"failed": true})], [], false, ["c4"]],
		"a point that nobody planned": [[{"label": "c8", "configs": []}], [], false, []],
		"an eval without a score": [[], [{"label": "gsm8k", "configs": ["a"]}], false, ["gsm8k"]],
		"a short profile": [[_point(object.union(_full, {"duration_seconds": 1200}))], [], true, ["c4"]],
	}

	got := coverage.summary with input.results as {"points": points, "evals": evals}

	[got.short, got.uncovered] == [short, uncovered]
}
