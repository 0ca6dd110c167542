# METADATA
# title: A ready pull request with an entry has a sweep label
# description: |
#   Finds a pull request that is no draft and adds an entry that runs something, but has no primary
#   sweep label: nothing would be measured.
# custom:
#   zh:
#     title: 带条目的就绪 PR 须有 sweep 标签
#     description: 发现不是草稿、添加了需要运行的条目、却没有主 sweep 标签的 PR；这样不会测量任何内容。
package klaud.rules.labels.missing_primary

import data.klaud.lib.labels

findings contains {"text": "labels.missing", "values": {"accepted": labels.accepted}} if {
	input.pull.draft == false
	labels.primary == []
	labels.modifiers == []

	some entry in input.changelog.added
	not entry.value.retired
}
