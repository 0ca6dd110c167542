# METADATA
# title: No Python file turns off the linter
# description: |
#   Under inferencex-e2e/, finds an added noqa comment for a whole file.
# custom:
#   reads_changed: ["**/infx/**/*.py", "!**/deprecated/**"]
package klaud.rules.files.noqa

import data.klaud.lib.patterns

findings contains finding if some finding in patterns.lines("files/noqa")
