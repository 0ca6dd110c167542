# METADATA
# title: New changelog entries come last
# description: |
#   Finds a new entry that is not after all old ones. InferenceX's merge helper and its conflict
#   resolution rely on that order.
# custom:
#   zh:
#     title: 新的变更日志条目位于末尾
#     description: 发现没有排在所有旧条目之后的新条目。InferenceX 的合并脚本及其冲突处理依赖这一顺序。
package klaud.rules.changelog.tail

findings contains {"text": "changelog.tail", "file": input.changelog.file, "path": [entry.index]} if {
	some entry in input.changelog.added
	not entry.last
}
