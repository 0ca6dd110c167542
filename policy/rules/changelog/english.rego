# METADATA
# title: New changelog entries are in English
# description: |
#   Under inferencex-e2e/, finds text in another script in the description of a new entry.
# custom:
#   zh:
#     title: 新的变更日志条目使用英文
#     description: 在 inferencex-e2e/ 下，发现新条目的描述中使用了其他文字。
package klaud.rules.changelog.english

import data.klaud.lib.change

findings contains {"text": "changelog.not-english", "file": input.changelog.file, "path": [entry.index, "description", min(lines)]} if {
	change.newer_layout

	some entry in input.changelog.added
	lines := {i | some i, line in entry.value.description; regex.match(data.settings.changelog.not_english, line)}
}
