# METADATA
# description: What the results/ rules, and an overlay's own, have in common.
# schemas:
#   - input: schema.check
package klaud.results

# METADATA
# description: The dashboard's axes, and their names in messages.
axes := {
	"ttft_ms": "TTFT",
	"e2el_ms": "E2EL",
	"intvty": "interactivity",
	"e2e_norm_intvty": "end-to-end interactivity",
}

# METADATA
# description: The points whose two sides can be compared, by their index in input.results.points.
compared := {i: point |
	some i, point in input.results.points
	usable(point.result)
	usable(point.baseline)
	not other_dataset(point)
	not other_length(point)
}

# METADATA
# description: The compared points of each curve, by the curve's name and then by index.
curves := {name: points |
	some name in {point.curve | some point in compared}
	points := {i: point | some i, point in compared; point.curve == name}
}

# METADATA
# description: The evals that have a score of the same metric on both sides.
compared_evals contains pair if {
	some pair in input.results.evals
	pair.result.metric == pair.baseline.metric
	is_number(pair.result.score)
	is_number(pair.baseline.score)
}

# METADATA
# description: A measurement that did not fail and produced output.
usable(measurement) if {
	not measurement.failed
	measurement.metrics.output_tps > 0
}

# METADATA
# description: The two sides of a point are known to have replayed different datasets.
other_dataset(point) if point.result.dataset != point.baseline.dataset

# METADATA
# description: Too many of a measurement's requests failed after the warm-up.
too_many_errors(measurement) if {
	measurement.requests.total > 0
	share := exact((100 * measurement.requests.failed) / measurement.requests.total)
	share > data.settings.results.point.request_errors_percent
}

# METADATA
# description: |
#   By how many percent a metric got worse; negative when it got better. Latencies, which end
#   in _ms, worsen upwards. Undefined when a side lacks the metric or the baseline is zero.
worse(point, metric) := _direction(metric) * exact(100 * ((point.result.metrics[metric] / old) - 1)) if {
	old := point.baseline.metrics[metric]
	old > 0
}

_direction(metric) := 1 if endswith(metric, "_ms")

_direction(metric) := -1 if not endswith(metric, "_ms")

# METADATA
# description: |
#   A finding, short of its text, when the median worsening along a curve reaches a bound. It
#   is only a warning when few points have the metric.
curve_finding(name, metric, bound) := finding if {
	losses := [worse(point, metric) | some point in curves[name]]
	loss := median(losses)
	loss >= bound

	finding := {
		"values": {"curve": name, "percent": shown(loss), "points": count(losses), "bound": bound},
		"configs": configs(curves[name]),
		"at_most": severity(count(losses) >= data.settings.results.curve.min_points),
	}
}

# METADATA
# description: The config keys of some points, sorted.
configs(points) := sort({key | some point in points; some key in point.configs})

# METADATA
# description: The concurrencies of some points, as in "c1, c4".
concurrencies(points) := concat(", ", [sprintf("c%d", [conc]) | some conc in sort({p.conc | some p in points})])

# METADATA
# description: How much worse a metric got at some points, as in "c1 (12%), c4 (31.5%)".
worsenings(points, metric) := concat(", ", [sprintf("c%d (%v%%)", pair) |
	some pair in sort([[point.conc, shown(worse(point, metric))] | some point in points])
])

# METADATA
# description: The at_most of a finding that blocks only when a condition is true.
severity(blocks) := {true: "error", false: "warning"}[blocks]

# METADATA
# description: The middle value, or the mean of the middle two. Undefined for no values.
median(values) := exact((sorted[floor(middle)] + sorted[ceil(middle)]) / 2) if {
	sorted := sort(values)
	middle := (count(values) - 1) / 2
}

# METADATA
# description: Rounds away floating-point noise, so that 13.3 against 14 is a loss of exactly 5%.
exact(number) := round(number * 1e6) / 1e6

# METADATA
# description: A number for a message, with at most two decimals.
shown(number) := round(number * 100) / 100
