# METADATA
# title: A recipe does not choose its benchmark client
# description: |
#   In the current layout the scenario decides which client runs. Finds a benchmark.type or benchmark.command
#   that the change adds to a recipe.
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
