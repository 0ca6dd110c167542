# METADATA
# title: A proposed lifecycle is verified for every candidate
# description: |
#   The proposed overlay tells candidates apart that `policy verify` has not explored: there are
#   too many kinds, a config is invalid, or a rule looks for a name that no config has.
# schemas:
#   - input: schema.overlay
package klaud.rules.policy.unverified

import data.klaud.proposed

findings contains finding if some finding in proposed.problems("unverified")
