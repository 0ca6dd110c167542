# METADATA
# title: A proposed overlay loads
# description: |
#   The change edits .klaud-policy/, and the result has a mistake: bad syntax, a misspelt name,
#   a rule that can never run, a bad pattern, or a path that names no file. Removing a file that the
#   settings name counts too. The change itself is still judged by the base branch's policy.
# schemas:
#   - input: schema.overlay
package klaud.rules.policy.load

import data.klaud.proposed

findings contains finding if some finding in proposed.problems("load")
