# METADATA
# title: A reviewer reads setup scripts and model overrides
# description: |
#   Points out an added setup script or model override. Both have legitimate uses, but one can patch the
#   engine and the other can cut the work that the model does.
# custom:
#   reads_changed: ["**/benchmarks/**/*.{sh,yaml,yml}", "!**/deprecated/**"]
#   zh:
#     title: 评审者应查看安装脚本和模型覆盖参数
#     description: 指出新增的安装脚本或模型覆盖参数。
package klaud.rules.recipe.lead

import data.klaud.lib.patterns

findings contains finding if some finding in patterns.lines("recipe/lead")
