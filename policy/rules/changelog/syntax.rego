# METADATA
# title: The changelog is YAML that InferenceX can read
# description: |
#   Finds bad YAML or a duplicate key in a new entry, and a changelog that cannot be read at all.
# custom:
#   zh:
#     title: 变更日志是 InferenceX 能读取的 YAML
#     description: 发现新条目中的 YAML 错误或重复键，以及完全无法读取的变更日志。
package klaud.rules.changelog.syntax

import data.klaud.lib.change

findings contains finding if some finding in change.problems("changelog/syntax")
