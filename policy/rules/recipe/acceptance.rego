# METADATA
# title: A recipe does not hard-code its acceptance length
# description: |
#   Under inferencex-e2e/, finds an added line that gives a number to a simulated acceptance length.
# custom:
#   reads_changed: ["**/benchmarks/**/*.{sh,yaml,yml}", "!**/deprecated/**"]
package klaud.rules.recipe.acceptance

import data.klaud.lib.patterns

findings contains finding if some finding in patterns.lines("recipe/acceptance")
