# METADATA
# title: A recipe that nothing runs is deleted
# description: |
#   Under inferencex-e2e/, finds a recipe that the change keeps although it removes the last row that ran it.
# custom:
#   zh:
#     title: 删除无人使用的配方
#     description: 在 inferencex-e2e/ 下，查找失去最后一个使用者却仍被保留的配方。
package klaud.rules.recipe.unused

import data.klaud.lib.change

findings contains {"text": "recipe.unused", "file": use.file, "line": 1} if {
	change.newer_layout

	some config in input.configs
	some use in config.base.recipes
	use.unused
}
