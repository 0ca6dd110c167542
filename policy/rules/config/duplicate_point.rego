# METADATA
# title: A config runs each point once
# description: |
#   Finds a row that repeats a point of the same config, with the same recipe: the sweep would run it
#   twice. A point that the base already repeats is not reported.
# custom:
#   zh:
#     title: 配置中的每个测试点只运行一次
#     description: 发现以相同配方重复同一配置中某个测试点的行，sweep 会把它运行两次。基础分支中已经重复的测试点不会被报告。
package klaud.rules.config.duplicate_point

import data.klaud.lib.groups
import data.klaud.lib.points

findings contains finding if {
	some key, config in input.configs
	config.changed
	config.head.value.scenarios != object.get(config, ["base", "value", "scenarios"], null)

	repeats := _repeats(config.head.value)
	count(repeats) > 0
	old := {repeat.point | some repeat in _repeats(config.base.value)}

	some row in groups.of([[repeat.path, repeat] | some repeat in repeats; not repeat.point in old])
	finding := {
		"text": "config.duplicate-point", "values": {"key": key, "concs": {repeat.point.conc | some repeat in row}},
		"file": config.file, "path": array.concat([key], row[0].path), "configs": [key],
	}
}

# Sorting puts a point's first use directly before its later ones. The recipe is kept apart, so that renaming it adds no repeat.
_repeats(config) := [{"point": use[0][0], "path": use[1]} | some i, use in uses; use[0] == uses[i - 1][0]] if {
	uses := sort([[[{"conc": conc, "shape": shape}, object.get(item.row, "srt-recipe", "")], item.path] |
		some item in points.rows(config)
		shape := points.shape_of({}, item)
		some conc in points.concurrencies(item.row)
	])
}
