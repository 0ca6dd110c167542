# METADATA
# title: Configs fit the schema
# description: |
#   Finds a config or runners.yaml that breaks a field or cross-field rule of the tree's layout.
#   What upstream converts and runs correctly warns, and so does a mistake that the base branch
#   already has.
package klaud.rules.config.schema

import data.klaud.lib.change

findings contains finding if some finding in change.problems("config/schema")
