# METADATA
# title: New changelog entries fit the schema
# description: |
#   Finds a new entry with a missing, unknown or mistyped field or with options that exclude each
#   other, and one that names a video config without selecting its scenario.
# custom:
#   zh:
#     title: 新的变更日志条目符合 schema
#     description: 发现缺少字段、含未知字段、字段类型错误或选项互斥的新条目，以及提到视频配置却未选择其场景的新条目。
package klaud.rules.changelog.schema

import data.klaud.lib.change

findings contains finding if some finding in change.problems("changelog/schema")

findings contains finding if {
	some entry in input.changelog.added
	not entry.value.retired
	not "video-generation" in object.get(entry.value, "scenario-type", [])

	some key in entry.keys
	key.field == "config-keys"
	{name | some name, blocks in input.configs[key.pattern].head.value.scenarios; blocks != []} == {"video-generation"}

	finding := {
		"text": "changelog.video-not-selected", "values": {"key": key.pattern},
		"file": input.changelog.file, "path": [entry.index, key.field, key.index],
	}
}
