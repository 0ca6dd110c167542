# METADATA
# title: A change to what runs has a changelog entry
# description: |
#   Finds a new config, or a changed image or point, that no new entry names. Without an entry, no sweep
#   measures it. It only warns of a changed recipe, a removed point, and an entry that selects none of
#   the config's scenarios. It also only warns on a draft or in a change of layout. A revert needs no
#   entry for the configs whose entries it removes, and gets a warning for other configs and points that
#   it adds. The setting `enforce` makes these warnings errors. Its reasons are recipe, removal,
#   fewer-points, scenario, draft, layout and revert.
# custom:
#   zh:
#     title: 改变运行内容的修改须有变更日志条目
#     description: |
#       发现没有被任何新条目提到的新配置，或被修改的镜像、测试点；没有条目就不会有 sweep 测量它们。
#       配方被修改、测试点被删除、条目未选中配置的任何场景时只给出警告，草稿 PR 和布局变更中的所有检查结果也是如此。
#       回退删除了哪些配置的条目，这些配置就不需要新条目；回退添加的其他配置和测试点会给出警告。
#       设置 `enforce` 可按原因提高这些警告的级别，原因有 recipe、removal、fewer-points、scenario、draft、layout 和 revert。
package klaud.rules.changelog.missing_entry

import data.klaud.lib.change
import data.klaud.lib.points
import data.klaud.lib.reverts

findings contains finding if {
	some key, config in input.configs
	not key in _named
	not config.maybe_named
	reason := _reason(config)

	finding := {
		"text": concat("-", ["changelog.missing", reason.kind]), "values": {"key": key}, "at_most": reason.cap,
		"lowered_by": _lowered_by(reason.kind),
		"file": config.file, "path": array.concat([key], reason.path), "configs": [key],
	}
}

findings contains finding if {
	some key, config in input.configs
	config.changed
	scenarios := {name | some name, blocks in config.head.value.scenarios; blocks != []}
	count(scenarios) > 0
	count(scenarios & _selected[key]) == 0

	finding := {
		"text": "changelog.missing-scenario", "values": {"key": key, "scenarios": scenarios}, "at_most": "warning",
		"lowered_by": _lowered_by("scenario"),
		"file": config.file, "path": [key], "configs": [key],
	}
}

_selected := change.selected_scenarios(input.changelog.added)

_named contains name if {
	some entry in input.changelog.added
	some key in entry.keys
	some name in array.concat(key.head, key.base)
}

# A misspelt key is changelog/unknown-key's to report.
_named contains key.nearest if {
	some entry in input.changelog.added
	some key in entry.keys
}

_named contains name if {
	change.is_clean_revert
	some entry in input.changelog.history
	some name in entry.configs
}

# The reverted pull request may be the one that broke the changelog.
_named contains name if {
	reverts.claimed
	some name in input.changelog.lost_configs
}

default _image_cap := "warning"

_image_cap := change.draft_cap if input.layout == input.base_layout

# Removing a config or a point needs no entry, so a true revert may bring back one that no entry named.
default _cap := "warning"

_cap := _image_cap if not change.is_clean_revert

_lowered_by(kind) := union({
	{kind} & {"recipe", "removal", "fewer-points", "scenario"},
	{"draft" | input.pull.draft},
	{"layout" | input.layout != input.base_layout},
	{"revert" | change.is_clean_revert; kind != "image"},
})

_reason(config) := {"kind": "config", "cap": _cap, "path": []} if {
	not config.base
} else := {"kind": "removal", "cap": "warning", "path": []} if {
	not config.head
	change.newer_layout
} else := {"kind": "image", "cap": _image_cap, "path": ["image"]} if {
	not "" in {config.base.image, config.head.image}
	config.base.image != config.head.image
} else := {"kind": "point", "cap": _cap, "path": _first_new_row(config)} if {
	config.changed
} else := {"kind": "edit", "cap": _cap, "path": config.uncompared_edit.path} if {
	config.uncompared_edit
} else := {"kind": "fewer-points", "cap": "warning", "path": []} if {
	config.changed
	points.of(config.base.value) != points.of(config.head.value)
} else := {"kind": "recipe", "cap": "warning", "path": []} if {
	_has_recipes(config.base)
	_has_recipes(config.head)
	[use | some use in config.head.recipes; use.required; use.fault] == []
	_recipes(config.base) != _recipes(config.head)
}

_has_recipes(side) if side.value

_has_recipes(side) if side.recipes != []

_first_new_row(config) := path if {
	old := points.of(config.base.value)
	path := [item.path |
		some item in points.rows(config.head.value)
		shape := points.shape_of(config.head.value, item)
		some conc in points.concurrencies(item.row)
		not object.union(shape, {"conc": conc}) in old
	][0]
}

_recipes(side) := {use.script | some use in side.recipes} | {object.remove(variant.value, ["name"]) |
	some use in side.recipes
	some variant in use.variants
}
