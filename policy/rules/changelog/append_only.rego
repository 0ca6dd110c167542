# METADATA
# title: An append-only entry only adds points to existing curves
# description: |
#   An append-only sweep runs only the new points and publishes them beside the old ones, so nothing
#   else may change. Finds an append-only change that has other entries or eval labels, changes another
#   config, changes a scenario or an old point, adds no point, or adds a point that is on no curve of
#   the same image.
# custom:
#   zh:
#     title: append-only 条目只向已有曲线添加测试点
#     description: |
#       append-only 的 sweep 只运行新的测试点，并将其与旧测试点一起发布，因此其他内容都不得改变。
#       发现与之并存的其他条目或评测标签、其他被修改的配置、被修改的场景或旧测试点、没有新测试点的情况，以及不属于同一镜像任何曲线的新测试点。
package klaud.rules.changelog.append_only

import data.klaud.lib.change
import data.klaud.lib.points

findings contains _on_entry(entry, "append-only.mixed", {}) if {
	count(_entries) > 0
	some entry in input.changelog.added
	not entry.value["append-only"]
}

findings contains _on_entry(_entries[0], "append-only.label", {"label": label}) if {
	some label in input.pull.labels
	label in data.settings.labels.eval_modifiers
}

findings contains _on_config(key, "append-only.other-config") if {
	count(_entries) > 0

	some key, config in input.configs
	config.changed
	not config.maybe_named
	not _scenarios[key]
	not key in {pattern.nearest | some entry in _entries; some pattern in entry.keys}
}

findings contains _on_config(key, breach) if {
	some key, selected in _scenarios
	breach := _breach(input.configs[key], selected)
}

findings contains _on_entry(entry, "append-only.nothing-new", {}) if {
	some entry in _entries
	keys := {key | some pattern in entry.keys; some key in pattern.head}
	count(keys) > 0
	every key in keys {
		points.of(input.configs[key].base.value) == points.of(input.configs[key].head.value)
	}
}

_entries := [entry | some entry in input.changelog.added; entry.value["append-only"]]

_scenarios := change.selected_scenarios(_entries)

_breach(config, selected) := "append-only.new-config" if {
	not config.base
} else := "append-only.scenarios" if {
	object.keys(config.base.value.scenarios) != object.keys(config.head.value.scenarios)
} else := "append-only.unselected" if {
	unselected := object.remove(config.base.value.scenarios, selected)
	count(unselected) > 0
	_with_scenarios(config.base.value, unselected) != _with_scenarios(config.head.value, object.remove(config.head.value.scenarios, selected))
} else := "append-only.lost-point" if {
	count(points.of(config.base.value) - points.of(config.head.value)) > 0
} else := "append-only.new-curve" if {
	old := points.of(config.base.value)
	some point in (points.of(config.head.value) - old)
	{other.image | some other in old; _curve(other) == _curve(point)} != {point.image}
}

_with_scenarios(config, scenarios) := [object.remove(config, ["scenarios"]), scenarios]

_curve(point) := [
	object.filter(point, ["model", "model-prefix", "precision", "framework", "runner", "disagg", "scenario", "isl", "osl"]),
	point["kv-offloading"] != "none",
	[object.get(point, [role, "hardware"], "") | some role in ["prefill", "decode", "worker"]],
	[point["spec-decoding"] | point.scenario == "fixed-seq-len"],
]

_on_entry(entry, text, values) := {"text": text, "values": values, "file": input.changelog.file, "path": [entry.index]}

_on_config(key, text) := {"text": text, "values": {"key": key}, "file": input.configs[key].file, "path": [key], "configs": [key]}
