package klaud.rules.results.upstream_gate_test

import data.klaud.rules.results.upstream_gate as rule

test_points[name] if {
	some name, case in {
		"70% of the throughput": {"old": 100, "new": {"output_tps": 70}, "want": []},
		"less": {"old": 100, "new": {"output_tps": 69.9}, "want": ["gate.point"]},
		"an axis 10% worse": {"old": 100, "new": {"ttft_ms": 110}, "want": []},
		"more": {"old": 100, "new": {"ttft_ms": 110.1}, "want": ["gate.point"]},
		"a baseline of zero": {"old": 0, "new": {}, "want": ["gate.zero-baseline"]},
	}

	baseline := {"failed": false, "metrics": {"output_tps": case.old, "ttft_ms": 100}}
	point := {"label": "c8", "configs": [], "baseline": baseline, "result": {"metrics": object.union({"output_tps": 100}, case.new)}}
	got := rule.findings with input.results.points as [point]

	[finding.text | some finding in got] == case.want
}

test_evals[name] if {
	some name, case in {
		"half of the baseline": {"suite": "other", "old": 0.8, "new": 0.4, "want": 0},
		"less": {"suite": "other", "old": 0.8, "new": 0.39, "want": 1},
		"on the floor": {"suite": "gsm8k", "old": 0.6, "new": 0.5, "want": 0},
		"under it": {"suite": "gsm8k", "old": 0.6, "new": 0.49, "want": 1},
	}

	sides := {"baseline": {"metric": "em", "score": case.old}, "result": {"metric": "em", "score": case.new}}
	got := rule.findings with input.results.evals as [object.union(sides, {"label": "eval", "configs": [], "suite": case.suite})]

	count(got) == case.want
}
