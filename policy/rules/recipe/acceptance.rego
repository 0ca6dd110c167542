# METADATA
# title: A recipe does not hard-code its acceptance length
# description: |
#   Under inferencex-e2e/, finds an added line that gives a number to a simulated acceptance length.
# custom:
#   reads_changed: ["**/benchmarks/**/*.{sh,yaml,yml}", "!**/deprecated/**"]
#   zh:
#     title: 配方不得硬编码接受长度
#     description: 在 inferencex-e2e/ 下，查找为模拟接受长度指定数值的新增行。
package klaud.rules.recipe.acceptance

import data.klaud.lib.patterns

findings contains finding if some finding in patterns.lines("recipe/acceptance")
