# METADATA
# title: The draft model runs as it is shipped
# description: |
#   Under inferencex-e2e/, finds an added line that turns on further quantization of the draft model.
# custom:
#   reads_changed: ["**/benchmarks/**/*.{sh,yaml,yml}", "**/configs/**/*.yaml", "!**/deprecated/**"]
package klaud.rules.recipe.draft_precision

import data.klaud.lib.patterns

findings contains finding if some finding in patterns.lines("recipe/draft-precision")
