# METADATA
# title: A multi-node recipe has the conventional path
# description: |
#   Under inferencex-e2e/, finds a new multi-node recipe whose path is not MODEL/ENGINE/GPU-
#   PRECISION/SCENARIO/{agg,disagg}*.yaml.
package klaud.rules.recipe.path

import data.klaud.lib.patterns

findings contains finding if some finding in patterns.paths("recipe/path")
