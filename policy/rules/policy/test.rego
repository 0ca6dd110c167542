# METADATA
# title: A proposed overlay passes its tests
# description: |
#   The change edits .klaud-policy/, and `policy test` fails on the result: a Rego test, a
#   signature's example, a saved decision or a scenario.
# schemas:
#   - input: schema.overlay
package klaud.rules.policy.test

import data.klaud.proposed

findings contains finding if some finding in proposed.problems("test")
