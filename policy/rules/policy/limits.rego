# METADATA
# title: A proposed overlay stays within time and memory
# description: |
#   Loading, testing and verifying the proposed overlay took more than proposed.max_seconds or
#   proposed.max_memory_mib, as the base branch sets them.
# schemas:
#   - input: schema.overlay
package klaud.rules.policy.limits

import data.klaud.proposed

findings contains finding if some finding in (proposed.problems("time") | proposed.problems("memory"))
