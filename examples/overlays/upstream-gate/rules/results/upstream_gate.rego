# METADATA
# title: Every point and eval passes upstream's gate
# description: One point that is too much worse in throughput or on a dashboard axis blocks, and so does a collapsed eval.
package klaud.rules.results.upstream_gate

import data.klaud.results
import data.settings.custom

findings contains finding if {
	some point in results.compared
	some metric, name in object.union(results.axes, {"output_tps": "output throughput"})

	bound := object.get({"output_tps": custom.gate.throughput_percent}, metric, custom.gate.axis_percent)
	loss := results.worse(point, metric)
	loss > bound

	finding := _finding("gate.point", point, {"metric": name, "percent": results.shown(loss), "bound": bound})
}

findings contains _finding("gate.zero-baseline", point, {}) if {
	some point in input.results.points
	point.result
	not point.baseline.failed
	point.baseline.metrics.output_tps == 0
}

findings contains _finding("gate.eval", pair, {"score": pair.result.score, "least": least}) if {
	some pair in results.compared_evals

	least := results.exact(pair.baseline.score * custom.gate.eval_share)
	pair.result.score < least
}

findings contains _finding("gate.eval", pair, {"score": pair.result.score, "least": custom.gate.eval_floor}) if {
	some pair in input.results.evals
	pair.suite in custom.gate.floored_suites
	pair.result.score < custom.gate.eval_floor
}

_finding(text, subject, values) := {
	"text": text,
	"values": object.union(values, {"label": subject.label}),
	"configs": subject.configs,
}
