# METADATA
# title: A pull request adds at most one changelog entry
# description: |
#   Under inferencex-e2e/, finds a second new entry: one entry can name every config of the change.
# custom:
#   zh:
#     title: 一个 PR 最多添加一个变更日志条目
#     description: 在 inferencex-e2e/ 下，发现第二个新条目；一个条目就可以列出此次修改的所有配置。
package klaud.rules.changelog.single_entry

import data.klaud.lib.change

findings contains {"text": "changelog.several", "values": {"count": count(added)}, "file": input.changelog.file, "path": path} if {
	change.newer_layout
	added := input.changelog.added
	path := [added[1].index]
}
