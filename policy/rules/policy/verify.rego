# METADATA
# title: A proposed lifecycle keeps its guarantees
# description: |
#   The change edits what the lifecycle reads, and `policy verify` finds a path that has no
#   action, never ends, overspends a budget, lets a regression through or writes after a handoff.
# schemas:
#   - input: schema.overlay
# custom:
#   zh:
#     title: 提议的生命周期保持其各项保证
#     description: 此次修改编辑了生命周期读取的内容，且 `policy verify` 发现某条路径没有动作、永不结束、超出预算、放过性能回退，或在人工接手后仍然写入。
package klaud.rules.policy.verify

import data.klaud.proposed

findings contains finding if some finding in proposed.problems("verify")
