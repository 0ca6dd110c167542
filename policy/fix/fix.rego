# METADATA
# description: |
#   What `fix` and `bump` do beyond a file's syntax. The input is that of check rules, with
#   `entry_keys`: the configs to write a changelog entry for.
package klaud.fix

import data.klaud.lib.change
import data.klaud.lifecycle.plan as lifecycle
import data.klaud.rules.changelog.missing_entry
import data.klaud.rules.recipe.image

# METADATA
# description: |
#   The configs that need an entry, those whose recipes need their image, the findings of those two
#   rules that are `left` to a person, and the `entry` for those of input.entry_keys that need one.
# entrypoint: true
plan := {
	"entries": {finding.configs[0] | some finding in (_missing - _left)},
	"recipes": {finding.configs[0] | some finding in (_stale - _left)},
	"left": _left,
	"entry": _entry,
}

_missing := _enabled("changelog/missing-entry", {finding | some finding in missing_entry.findings})

_stale := _enabled("recipe/image", {finding | some finding in image.findings})

_enabled(rule, findings) := {object.union(finding, {"rule": rule}) |
	data.settings.rules[rule].severity != "off"
	some finding in findings
}

# The config has an entry already, and a second would repeat it.
_left contains finding if {
	some finding in _missing
	finding.text == "changelog.missing-scenario"
}

# Upstream takes no ordinary entry beside a link correction or an append-only entry.
_left contains finding if {
	true in ({entry.value["append-only"] | some entry in input.changelog.added} | {true | change.is_link_correction})
	some finding in _missing
}

# Only the recipe was edited, so its image may be the right one.
_left contains finding if {
	some finding in _stale
	not input.configs[finding.configs[0]].changed
}

_entry := {
	"keys": _first_list([_running, _retired]),
	"retired_keys": {key | count(_running) > 0; some key in _retired},
	"retired": count(_running) == 0,
	"scenarios": _scenarios,
	"description": sort([_line(sentence, keys) | some sentence, keys in _keys_of]),
}

_first_list(lists) := array.concat([list | some list in lists; count(list) > 0], [set()])[0]

_running contains key if {
	some key, _ in _kinds
	input.configs[key].head
}

_retired := object.keys(_kinds) - _running

default _scenarios := []

# Without scenario-type, an entry runs no video.
_scenarios := sort({name | some key in _running; some name, blocks in input.configs[key].head.value.scenarios; blocks != []}) if {
	every key in _running {
		input.configs[key].head.value
	}
}

_kinds[key] contains "image" if {
	some key in input.entry_keys
	input.configs[key].base.image != input.configs[key].head.image
}

# The rule names one reason for each config, so the other is asked for with the image set aside.
_kinds[key] contains "point" if {
	some key in input.entry_keys
	config := input.configs[key]
	config.base.image != config.head.image
	object.remove(config.base.value, ["image"]) != object.remove(config.head.value, ["image"])
}

# What the rule would find if the change had no entry yet.
_kinds[key] contains trim_prefix(finding.text, "changelog.missing-") if {
	# regal ignore:with-outside-test-context
	findings := missing_entry.findings with input.changelog.added as []
	some finding in findings
	some key in finding.configs
	key in input.entry_keys
}

_keys_of[_sentence(kind, key)] contains key if {
	some key, kinds in _kinds
	some kind in kinds
}

_sentence("image", key) := lifecycle.entry_description(key, input.configs[key].base.image, input.configs[key].head.image)

_sentence(kind, key) := replace(data.settings.fix.descriptions[kind], "{image}", object.get(input.configs[key], ["head", "image"], ""))

_line(sentence, keys) := sentence if {
	count(keys) == count(_kinds)
} else := concat(": ", [concat(", ", keys), sentence])
