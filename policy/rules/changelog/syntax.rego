# METADATA
# title: The changelog is YAML that InferenceX can read
# description: |
#   Finds bad YAML or a duplicate key in a new entry, and a changelog that cannot be read at all.
package klaud.rules.changelog.syntax

import data.klaud.lib.change

findings contains finding if some finding in change.problems("changelog/syntax")
