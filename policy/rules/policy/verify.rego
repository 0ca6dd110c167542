# METADATA
# title: A proposed lifecycle keeps its guarantees
# description: |
#   The change edits what the lifecycle reads, and `policy verify` finds a path that has no
#   action, never ends, overspends a budget, lets a regression through or writes after a handoff.
# schemas:
#   - input: schema.overlay
package klaud.rules.policy.verify

import data.klaud.proposed

findings contains finding if some finding in proposed.problems("verify")
