# METADATA
# title: A recipe leaves to the config what the config sets
# description: |
#   In the current layout the planner fills in the image, the model and the concurrencies, and
#   fails if a recipe sets them too. Finds such a field that the change adds.
package klaud.rules.recipe.bound_field

import data.klaud.lib.recipes

findings contains {"text": "recipe.bound-field", "values": {"field": place.field}, "file": place.file, "path": place.path} if {
	input.layout == "current"

	some config in input.configs
	some place in recipes.settings(config.head, data.settings.recipes.bound_fields)
	not _inherited(config, place)
}

_inherited(config, place) if {
	input.base_layout == "current"
	place in recipes.settings(config.base, data.settings.recipes.bound_fields)
}
