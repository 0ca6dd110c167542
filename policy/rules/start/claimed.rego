# METADATA
# title: Nobody has claimed the configs
# description: |
#   Refuses a start while a claim of either bot, or the branch of another candidate holds any of
#   the configs.
# schemas:
#   - input: schema.start
# custom:
#   zh:
#     title: 这些配置未被占用
#     description: 只要任一机器人已占用其中任何配置，或其他候选的分支包含这些配置，就拒绝启动。
package klaud.rules.start.claimed

findings contains {"text": "lifecycle.start.claimed", "values": {"branch": input.branches[0]}}
