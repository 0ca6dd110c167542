# METADATA
# title: Configs are YAML that InferenceX can read
# description: |
#   Finds bad YAML or a duplicate key in a master file or runners.yaml. In a changed recipe it
#   warns.
package klaud.rules.config.syntax

import data.klaud.lib.change

findings contains finding if some finding in change.problems("config/syntax")
