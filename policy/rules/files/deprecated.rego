# METADATA
# title: Nothing moves to deprecated/
# description: |
#   Under inferencex-e2e/, finds a new file in a deprecated/ folder.
package klaud.rules.files.deprecated

import data.klaud.lib.patterns

findings contains finding if some finding in patterns.paths("files/deprecated")
