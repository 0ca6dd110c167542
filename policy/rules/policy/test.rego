# METADATA
# title: A proposed overlay passes its tests
# description: |
#   The change edits .klaud-policy/, and `policy test` fails on the result: a Rego test, a
#   signature's example, a saved decision or a scenario.
# schemas:
#   - input: schema.overlay
# custom:
#   zh:
#     title: 提议的覆盖层通过其测试
#     description: 此次修改编辑了 .klaud-policy/，且 `policy test` 在结果上失败：失败的是 Rego 测试、日志特征的示例、保存的决定或场景。
package klaud.rules.policy.test

import data.klaud.proposed

findings contains finding if some finding in proposed.problems("test")
