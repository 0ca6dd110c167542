# METADATA
# title: The base branch's overlay has no mistake
# description: |
#   The overlay on the base branch has a mistake with which it still loads: a bad pattern, a path
#   that names no file, or a CUE conflict. A change that leaves the mistake as it was is not blocked.
# schemas:
#   - input: schema.overlay
package klaud.rules.policy.inherited

import data.klaud.proposed

findings contains finding if some finding in proposed.problems("inherited")
