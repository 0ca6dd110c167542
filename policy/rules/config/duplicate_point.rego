# METADATA
# title: A config runs each point once
# description: |
#   Finds a row that repeats a point of the same config, with the same recipe: the sweep would run it
#   twice. A point that the base already repeats is not reported.
package klaud.rules.config.duplicate_point

import data.klaud.lib.points

findings contains finding if {
	some key, config in input.configs
	config.changed
	config.head.value.scenarios != object.get(config, ["base", "value", "scenarios"], null)

	repeats := _repeats(config.head.value)
	count(repeats) > 0
	old := {repeat.point | some repeat in _repeats(config.base.value)}
	new := {repeat | some repeat in repeats; not repeat.point in old}

	some path in {repeat.path | some repeat in new}
	finding := {
		"text": "config.duplicate-point", "values": {"key": key, "concs": {repeat.point[2] | some repeat in new; repeat.path == path}},
		"file": config.file, "path": array.concat([key], path), "configs": [key],
	}
}

# Sorting puts a point's first use directly before its later ones.
_repeats(config) := [{"point": use[0], "path": use[1]} | some i, use in uses; use[0] == uses[i - 1][0]] if {
	uses := sort([[[shape, object.get(item.row, "srt-recipe", ""), conc], item.path] |
		some item in points.rows(config)
		shape := points.shape_of({}, item)
		some conc in points.concurrencies(item.row)
	])
}
