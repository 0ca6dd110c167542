# METADATA
# title: Configs fit the schema
# description: |
#   Finds a config or runners.yaml that does not fit the schema of the tree's layout. It only warns of a
#   value that InferenceX converts and runs correctly. It also only warns of a value or shape that the
#   base branch already uses in the same place, unless the constraint comes from the overlay.
# custom:
#   zh:
#     title: 配置符合 schema
#     description: |
#       发现违反当前布局的字段规则或跨字段规则的配置或 runners.yaml。InferenceX 能转换并正确运行的写法只给出警告；
#       基础分支已在相同位置使用的值或结构也只给出警告，除非该约束来自覆盖层。
package klaud.rules.config.schema

import data.klaud.lib.change

findings contains finding if some finding in change.problems("config/schema")
