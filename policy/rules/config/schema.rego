# METADATA
# title: Configs fit the schema
# description: |
#   Finds a config or runners.yaml that does not fit the schema of the tree's layout. It only warns of a
#   value that InferenceX converts and runs correctly. It also only warns of a value or shape that the
#   base branch already uses in the same place, unless the constraint comes from the overlay.
package klaud.rules.config.schema

import data.klaud.lib.change

findings contains finding if some finding in change.problems("config/schema")
