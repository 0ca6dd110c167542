# METADATA
# title: A curve has at least five points
# description: |
#   Finds a dashboard curve that the change starts or shortens, and that has too few points to show
#   five on the Pareto frontier. The points of every config on the curve count. Which of them lie on
#   the frontier only the results can tell.
package klaud.rules.config.curve_points

import data.klaud.lib.hardware
import data.klaud.lib.points

findings contains finding if {
	some curve, rows in _rows.head
	size := sum([row.size | some row in (rows | object.get(_rows, ["other", curve], set()))])
	size < data.settings.configs.min_curve_points
	_is_new_or_shorter(curve)

	path := min({row.path | some row in rows})
	finding := {
		"text": "config.curve-points", "values": {"key": path[0], "count": size, "least": data.settings.configs.min_curve_points},
		"file": input.configs[path[0]].file, "path": array.slice(path, 0, 4), "configs": [path[0]],
	}
}

_is_new_or_shorter(curve) if {
	not _rows.base[curve]
	not _rows.other[curve]
}

_is_new_or_shorter(curve) if sum([row.size | some row in _rows.head[curve]]) < sum([row.size | some row in _rows.base[curve]])

_rows[side][_curve(value, item)] contains {"path": array.concat([key], item.path), "size": count(points.concurrencies(item.row))} if {
	some [side, key, value] in _configs
	some item in points.rows(value)
	item.scenario != "video-generation"
}

_configs contains [side, key, value] if {
	some key, config in input.configs
	_is_edited(config)
	some side in ["base", "head"]
	value := config[side].value
}

_configs contains ["other", key, config.value] if {
	some key, config in input.related_configs
	not _is_edited(object.get(input.configs, key, {}))
}

_is_edited(config) if object.get(config, ["base", "value", "scenarios"], null) != object.get(config, ["head", "value", "scenarios"], null)

# AgentX has one curve for a model, GPU, framework and precision. Fixed lengths have one for each way to serve them.
_curve(value, item) := [
	hardware.gpu(value.runner), object.filter(value, ["model-prefix", "framework", "precision"]),
	[[item.block.isl, item.block.osl, object.get(value, "disagg", false), object.get(item.row, "spec-decoding", "none")] | item.block.isl],
]
