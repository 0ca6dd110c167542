# METADATA
# title: Nobody has claimed the configs
# description: |
#   Refuses a start while a claim of either bot, or the branch of another candidate holds any of
#   the configs.
package klaud.rules.start.claimed

findings contains {"text": "lifecycle.start.claimed", "values": {"branch": input.branches[0]}}
