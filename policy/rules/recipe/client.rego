# METADATA
# title: A recipe does not choose its benchmark client
# description: |
#   In the current layout the scenario decides which client runs. Finds a benchmark.type or benchmark.command
#   that the change adds to a recipe.
# custom:
#   zh:
#     title: 配方不得自行选择基准客户端
#     description: 在当前布局中，查找配方新增的 benchmark.type 或 benchmark.command。
package klaud.rules.recipe.client

import data.klaud.lib.recipes

findings contains {"text": "recipe.client", "values": {"field": place.field}, "file": place.file, "path": place.path} if {
	data.settings.layouts[input.layout].traits.recipe_dirs

	some config in input.configs
	old := {[place.field, place.value] | some place in recipes.settings(config.base, _fields)}
	some place in recipes.settings(config.head, _fields)
	not [place.field, place.value] in old
}

_fields := ["benchmark.type", "benchmark.command"]
