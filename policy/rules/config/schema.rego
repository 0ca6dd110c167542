# METADATA
# title: Configs fit the schema
# description: |
#   Finds a config or runners.yaml that breaks a field or cross-field rule of the tree's layout.
#   What InferenceX converts and runs correctly warns, and so does a value or shape that the base
#   branch already uses in the same place, unless the constraint is the overlay's own.
package klaud.rules.config.schema

import data.klaud.lib.change

findings contains finding if some finding in change.problems("config/schema")
