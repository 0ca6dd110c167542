# METADATA
# title: At most one label starts a sweep
# description: |
#   Finds two or more primary sweep labels, with which InferenceX's sweep refuses to start.
# custom:
#   zh:
#     title: 最多只有一个标签启动 sweep
#     description: 发现两个或更多主 sweep 标签，此时 InferenceX 的 sweep 会拒绝启动。
package klaud.rules.labels.multiple_primary

import data.klaud.lib.labels

findings contains {"text": "labels.multiple", "values": {"labels": labels.primary}} if count(labels.primary) > 1
