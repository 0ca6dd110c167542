# METADATA
# description: |
#   Routes a document to its cross-field rules. Each adds to the set `breaches` of its package, and
#   reads the document from `input.value`, where every field has the type that its schema gives it.
package klaud.crossfield

import data.klaud.crossfield.config
import data.klaud.crossfield.entry
import data.klaud.crossfield.runners
import data.klaud.crossfield.selected

# METADATA
# description: What the rules of the input's definition find.
# scope: document
breaches := config.breaches if input.definition == "#Config"

breaches := selected.breaches if input.definition == "#Selected"

breaches := entry.breaches if input.definition == "#ChangelogEntry"

breaches := runners.breaches if input.definition == "#Runners"
