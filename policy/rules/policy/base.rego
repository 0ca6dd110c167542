# METADATA
# title: The base branch's overlay loads
# description: |
#   The overlay on the base branch does not load, and the change edits nothing else. The newest
#   earlier overlay that loads has judged it.
# schemas:
#   - input: schema.overlay
package klaud.rules.policy.base

import data.klaud.proposed

findings contains finding if some finding in proposed.problems("base")
