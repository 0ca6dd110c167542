# METADATA
# description: Finds the variables that a change adds to the additional-settings of rows.
# schemas:
#   - input: schema.check
package klaud.lib.row_settings

# METADATA
# description: |
#   The added settings that match a regular expression, each with its `text`, its config's `key` and
#   `file`, and its `path`. A setting is added if more of a config's rows give it to a role than before.
added(pattern) := [{"key": key, "file": config.file, "text": one.text, "path": array.concat([key], one.path)} |
	some key, config in input.configs
	config.changed
	after := _matching(config.head.value, pattern)
	after != []

	before := _matching(_before(config), pattern)
	some [role, text] in {[setting.role, setting.text] | some setting in after}
	now := _giving(after, role, text)
	then := _giving(before, role, text)
	count(now) > count(then)

	# The place is a row that is new or edited, where there is one.
	known := {setting.row | some setting in then}
	one := array.concat([setting | some setting in now; not setting.row in known], now)[0]
]

_giving(settings, role, text) := [setting | some setting in settings; setting.role == role; setting.text == text]

_matching(value, pattern) := [{"text": text, "role": role, "row": row, "path": path} |
	some scenario, blocks in value.scenarios
	some b, block in blocks
	some r, row in block["search-space"]
	some role in ["prefill", "decode", "worker"]
	some i, text in row[role]["additional-settings"]
	regex.match(pattern, text)
	path := ["scenarios", scenario, b, "search-space", r, role, "additional-settings", i]
]

# A renamed config keeps its settings. Undefined if the base fails the schema, which check/unjudged reports.
_before(config) := config.base.value

_before(config) := array.concat(renamed, [{}])[0] if {
	not config.base
	renamed := [other.base.value |
		some other in input.configs
		not other.head
		other.base.value.scenarios == config.head.value.scenarios
	]
}
