# METADATA
# title: No shell launcher is added
# description: |
#   Under inferencex-e2e/, finds a new runners/launch_*.sh.
package klaud.rules.files.launcher

import data.klaud.lib.patterns

findings contains finding if some finding in patterns.paths("files/launcher")
