# METADATA
# title: The draft model runs as it is shipped
# description: |
#   Under inferencex-e2e/, finds an added line that turns on further quantization of the draft model.
# custom:
#   reads_changed: ["**/benchmarks/**/*.{sh,yaml,yml}", "**/configs/srt-recipes/**/*.yaml", "!**/deprecated/**"]
#   zh:
#     title: 草稿模型按发布时的精度运行
#     description: 在 inferencex-e2e/ 下，查找进一步量化草稿模型的新增行。
package klaud.rules.recipe.draft_precision

import data.klaud.lib.patterns

findings contains finding if some finding in patterns.lines("recipe/draft-precision")
