# METADATA
# description: Picks the points at which upstream runs evals by default.
package klaud.matrix.evals

import data.klaud.lib.groups

# METADATA
# description: The default evals among points that are selected together, each a `point` and a `suite`.
defaults(points, layout) := _distinct(array.concat(usual, vendor), layout) if {
	picked := union({
		_single_node_fixed(points),
		_single_node_agentic(points, layout),
		_multi_node(points),
		_small_deployments(points, layout),
	})
	usual := [{"point": points[i], "suite": data.settings.evals.suite} | some i in sort(picked)]
	vendor := [{"point": point, "suite": data.settings.evals.vendor_suites[point["model-prefix"]]} |
		_newer(layout)
		some point in points
		point.scenario == "agentic-coding"
	]
}

# METADATA
# description: Two points differ in concurrency alone.
same_shape(a, b) if object.remove(a, ["conc"]) == object.remove(b, ["conc"])

# Each of the four picks is a set of indexes of points.
_single_node_fixed(points) := {i |
	fields := ["model", "runner", "framework", "precision", "spec-decoding", "dp-attn"]
	some group in groups.of([[_values(point, fields), j] |
		some j, point in points
		not point.multinode
		_high_enough(point)
		_has_eval_lengths(point)
	])
	concs := sort({points[j].conc | some j in group})
	wanted := {max(concs), concs[floor(count(concs) / 2)]}

	some i in group
	points[i].conc in wanted
}

_single_node_agentic(points, layout) := _highest([[_values(point, fields), [0 - point.conc, i]] |
	fields := _agentic_fields(layout)
	some i, point in points
	not point.multinode
	point.scenario == "agentic-coding"
])

_multi_node(points) := _highest([[object.remove(point, ["conc", "config"]), [0 - point.conc, i]] |
	some i, point in points
	point.multinode
	_high_enough(point)
	_has_evals(point)
])

# A multi-node AgentX deployment that never reaches the minimum still gets one eval.
_small_deployments(points, layout) := {i |
	_newer(layout)
	some i in _highest([[_values(point, _deployment_fields), [0 - point.conc, j]] |
		some j, point in points
		point.multinode
		point.scenario == "agentic-coding"
	])
	not _high_enough(points[i])
}

# Takes pairs of a key and [-concurrency, index]. Of a key's equal concurrencies, the first wins.
_highest(pairs) := {group[0][1] | some group in groups.of(pairs)}

_values(point, fields) := [object.get(point, field, null) | some field in fields]

_has_eval_lengths(point) if object.filter(point, ["isl", "osl"]) == data.settings.evals.lengths

_has_evals(point) if _has_eval_lengths(point)

_has_evals(point) if point.scenario == "agentic-coding"

_high_enough(point) if point.conc >= data.settings.evals.min_concurrency

_newer(layout) if data.settings.layouts[layout].traits.newer_evals

_deployment_fields := ["model", "runner", "framework", "precision"]

_agentic_fields(layout) := array.concat(
	_deployment_fields,
	[field | _newer(layout); some field in ["spec-decoding", "dp-attn", "image"]],
)

# Of evals that differ only in image or offloading, the first without offloading stays.
_distinct(picked, layout) := [picked[i] | some i in sort(kept)] if {
	_newer(layout)

	ignored := ["config", "image", "kv-offloading", "kv-offload-backend", "dram-utilization"]
	kept := {twins[0][1] | some twins in groups.of([[key, [eval.point["kv-offloading"] != "none", j]] |
		some j, eval in picked
		key := [eval.suite, object.remove(eval.point, ignored)]
	])}
} else := picked
