# METADATA
# title: A modifier label comes with a primary one
# description: |
#   Finds a label that modifies a sweep on a pull request that has no label to start one.
# custom:
#   zh:
#     title: 修饰标签须与主标签同用
#     description: 发现 PR 带有调整 sweep 的标签，却没有启动 sweep 的标签。
package klaud.rules.labels.modifier_without_primary

import data.klaud.lib.labels

findings contains {"text": "labels.modifier", "values": {"labels": labels.modifiers, "accepted": labels.accepted}} if {
	labels.primary == []
	labels.modifiers != []
}
