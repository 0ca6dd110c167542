# METADATA
# title: A recipe leaves to the config what the config sets
# description: |
#   In the current layout the planner fills in the image, the model and the concurrencies, and
#   fails if a recipe sets them too. Finds such a field that the change adds.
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
