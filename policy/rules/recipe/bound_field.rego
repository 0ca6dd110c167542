# METADATA
# title: A recipe leaves to the config what the config sets
# description: |
#   In the current layout the planner fills in the image, the model and the concurrencies, and
#   fails if a recipe sets them too. Finds such a field that the change adds.
# custom:
#   zh:
#     title: 配方不设置应由配置决定的字段
#     description: 在当前布局中，镜像、模型和并发数由规划器填入；如果配方也设置了它们，规划器会失败。发现此次修改添加的这类字段。
package klaud.rules.recipe.bound_field

import data.klaud.lib.recipes

findings contains {"text": "recipe.bound-field", "values": {"field": place.field}, "file": place.file, "path": place.path} if {
	data.settings.layouts[input.layout].traits.recipe_dirs

	some config in input.configs
	some place in recipes.settings(config.head, data.settings.recipes.bound_fields)
	not _inherited(config, place)
}

_inherited(config, place) if {
	data.settings.layouts[input.base_layout].traits.recipe_dirs
	place in recipes.settings(config.base, data.settings.recipes.bound_fields)
}
