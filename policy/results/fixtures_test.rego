# METADATA
# description: Builds input.results for the tests of the results/ rules.
package klaud.results.fixtures_test

# METADATA
# description: A healthy point of the curve "tp8".
point(conc) := {
	"label": sprintf("tp8 c%d", [conc]),
	"curve": "tp8",
	"conc": conc,
	"configs": ["dsv4-vllm"],
	"ambiguous": false,
	"baseline": _measurement,
	"result": _measurement,
}

_measurement := {"failed": false, "metrics": {
	"output_tps": 14,
	"mean_tpot_ms": 4.5,
	"mean_ttft_ms": 820,
	"ttft_ms": 1900,
	"e2el_ms": 14200,
	"intvty": 140,
	"e2e_norm_intvty": 61,
}}

# METADATA
# description: A curve on which one metric takes these values, against a healthy baseline.
curve(metric, values) := [object.union(point(i + 1), {"result": {"metrics": {metric: value}}}) |
	some i, value in values
]

# METADATA
# description: A gsm8k eval with these two sides.
pair(baseline, result) := {
	"label": "tp8 gsm8k c32",
	"model": "dsv4",
	"task": "gsm8k",
	"configs": ["dsv4-vllm"],
	"baseline": object.union({"metric": "em_strict"}, baseline),
	"result": object.union({"metric": "em_strict"}, result),
}

# METADATA
# description: The severity to which each finding is capped, sorted.
caps(findings) := sort([object.get(finding, "at_most", "error") | some finding in findings])

# METADATA
# description: The text of each finding, sorted.
texts(findings) := sort([finding.text | some finding in findings])
