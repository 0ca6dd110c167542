# METADATA
# title: A reviewer reads setup scripts and model overrides
# description: |
#   Points out an added setup script or model override. Both have legitimate uses, but one can patch the
#   engine and the other can cut the work that the model does.
# custom:
#   reads_changed: ["**/benchmarks/**/*.{sh,yaml,yml}", "!**/deprecated/**"]
package klaud.rules.recipe.lead

import data.klaud.lib.patterns

findings contains finding if some finding in patterns.lines("recipe/lead")
