# METADATA
# title: A multi-node recipe has the conventional path
# description: |
#   Under inferencex-e2e/, finds a new multi-node recipe whose path is not MODEL/ENGINE/GPU-
#   PRECISION/SCENARIO/{agg,disagg}*.yaml.
# custom:
#   zh:
#     title: 多节点配方使用约定的路径
#     description: 在 inferencex-e2e/ 下，查找路径不符合约定的新增多节点配方。
package klaud.rules.recipe.path

import data.klaud.lib.patterns

findings contains finding if some finding in patterns.paths("recipe/path")
