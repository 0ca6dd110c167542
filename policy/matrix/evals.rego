# METADATA
# description: Picks the points at which upstream runs evals by default.
package klaud.matrix.evals

# METADATA
# description: The default evals among points that are selected together, each a `point` and a `suite`.
defaults(points, layout) := [eval |
	picked := array.concat(
		[{"point": point, "suite": data.settings.evals.suite} | some point in points; _picked(point, points, layout)],
		[{"point": point, "suite": data.settings.evals.vendor_suites[point["model-prefix"]]} |
			_newer(layout)
			some point in points
			point.scenario == "agentic-coding"
		],
	)
	some eval in picked
	not _duplicate(eval, picked, layout)
]

# METADATA
# description: Two points differ in concurrency alone.
same_shape(a, b) if object.remove(a, ["conc"]) == object.remove(b, ["conc"])

_picked(point, points, _) if {
	not point.multinode
	_has_eval_lengths(point)

	fields := ["model", "runner", "framework", "precision", "spec-decoding", "dp-attn", "multinode", "isl", "osl"]
	concs := sort({other.conc | some other in _group(point, points, fields); _high_enough(other)})
	point.conc in {max(concs), concs[floor(count(concs) / 2)]}
}

_picked(point, points, layout) if {
	not point.multinode
	point.scenario == "agentic-coding"
	point == _highest(_group(point, points, _agentic_fields(layout)))
}

_picked(point, points, _) if {
	point.multinode
	_has_evals(point)
	_high_enough(point)
	point == _highest([other | some other in points; same_shape(other, point)])
}

# A multi-node AgentX deployment that never reaches the minimum still gets one eval.
_picked(point, points, layout) if {
	_newer(layout)
	point.multinode
	point.scenario == "agentic-coding"
	not _high_enough(point)
	point == _highest(_group(point, points, _deployment_fields))
}

_has_eval_lengths(point) if object.filter(point, ["isl", "osl"]) == data.settings.evals.lengths

_has_evals(point) if _has_eval_lengths(point)

_has_evals(point) if point.scenario == "agentic-coding"

_high_enough(point) if point.conc >= data.settings.evals.min_concurrency

_group(point, points, fields) := [other |
	some other in points
	object.filter(other, fields) == object.filter(point, fields)
]

_highest(group) := [point | some point in group; point.conc == max({other.conc | some other in group})][0]

_newer(layout) if data.settings.layouts[layout].traits.newer_evals

_deployment_fields := ["model", "runner", "framework", "precision", "multinode", "scenario"]

_agentic_fields(layout) := array.concat(
	_deployment_fields,
	[field | _newer(layout); some field in ["spec-decoding", "dp-attn", "image"]],
)

# Of evals that differ only in image or offloading, the first without offloading stays.
_duplicate(eval, picked, layout) if {
	_newer(layout)

	ignored := ["config", "image", "kv-offloading", "kv-offload-backend", "dram-utilization"]
	twins := [other |
		some other in picked
		other.suite == eval.suite
		object.remove(other.point, ignored) == object.remove(eval.point, ignored)
	]
	eval != array.concat([twin | some twin in twins; twin.point["kv-offloading"] == "none"], twins)[0]
}
