# METADATA
# title: A curve has at least five points
# description: |
#   Finds a dashboard curve that the change starts or shortens, and that has too few points to show
#   five on the Pareto frontier. The points of every config on the curve count. Which of them lie on
#   the frontier only the results can tell.
# custom:
#   zh:
#     title: 每条曲线至少有五个测试点
#     description: 发现此次修改新建或缩短的仪表盘曲线，其测试点太少，无法在 Pareto 前沿上显示五个点。曲线上所有配置的测试点都计算在内。哪些点位于前沿，只有结果才能说明。
package klaud.rules.config.curve_points

import data.klaud.lib.groups
import data.klaud.lib.hardware
import data.klaud.lib.points

findings contains finding if {
	some rows in groups.of(_rows_after)
	_size(rows) < data.settings.configs.min_curve_points

	curve := rows[0].curve
	others := _rows_elsewhere(curve)
	size := _size(rows) + _size(others)
	size < data.settings.configs.min_curve_points
	_is_new_or_shorter(_rows_before(curve), rows, others)

	path := min({row.path | some row in rows})
	finding := {
		"text": "config.curve-points", "values": {"key": path[0], "count": size, "least": data.settings.configs.min_curve_points},
		"file": input.configs[path[0]].file, "path": array.slice(path, 0, 4), "configs": [path[0]],
	}
}

_is_new_or_shorter([], _, [])

_is_new_or_shorter(before, after, _) if _size(after) < _size(before)

_size(rows) := sum([count(points.concurrencies(item.row)) | some item in rows])

_rows_after := [[curve, {"curve": curve, "path": array.concat([key], item.path), "row": item.row}] |
	some key in _edited
	config := input.configs[key]
	some item in points.rows(config.head.value)
	item.scenario != "video-generation"
	curve := _curve(config.head.value, item)
]

_rows_before(curve) := _rows_on(curve, [input.configs[key].base.value | some key in _edited])

_rows_elsewhere(curve) := _rows_on(curve, [config.value | some key, config in input.related_configs; not key in _edited])

_rows_on(curve, values) := [item | some value in values; some item in points.rows(value); _curve(value, item) == curve]

_edited contains key if {
	some key, config in input.configs
	not config.base
}

# If the base fails the schema, it is not known whether a curve is new or shorter.
_edited contains key if {
	some key, config in input.configs
	config.base.value.scenarios != object.get(config, ["head", "value", "scenarios"], null)
}

# AgentX has one curve for a model, GPU, framework and precision. Fixed lengths have one for each way to serve them.
_curve(value, item) := [
	hardware.gpu(value.runner), object.filter(value, ["model-prefix", "framework", "precision"]), item.scenario,
	[[item.block.isl, item.block.osl, object.get(value, "disagg", false), object.get(item.row, "spec-decoding", "none")] | item.block.isl],
]
