# METADATA
# title: A proposed lifecycle is verified for every candidate
# description: |
#   The proposed overlay tells candidates apart that `policy verify` has not explored: there are
#   too many kinds, a config is invalid, or a rule looks for a name that no config has.
# schemas:
#   - input: schema.overlay
# custom:
#   zh:
#     title: 提议的生命周期已针对每种候选验证
#     description: 提议的覆盖层区分了 `policy verify` 未曾探索的候选：种类太多、某个配置无效，或某条规则查找的名称不属于任何配置。
package klaud.rules.policy.unverified

import data.klaud.proposed

findings contains finding if some finding in proposed.problems("unverified")
