# METADATA
# title: A recipe names its config's image
# description: |
#   In the layouts where recipes repeat the image, finds one that differs from its config's. A name
#   without a slash is a cluster's alias, and a difference that the change leaves as it was is not
#   reported.
package klaud.rules.recipe.image

import data.klaud.lib.change
import data.klaud.lib.recipes

findings contains finding if {
	input.layout != "current"

	some key, config in input.configs
	some place in _mismatches(config.head)
	not _inherited(config, place)

	finding := {
		"text": "recipe.image", "values": {"found": place.value, "key": key, "image": config.head.image},
		"file": place.file, "path": place.path, "configs": [key],
	}
}

_mismatches(side) := {place |
	some place in recipes.settings(side, data.settings.recipes.image_fields)
	is_string(place.value)
	contains(place.value, "/")
	not _same(change.image_name(place.value), change.image_name(side.image))
}

# A digest only pins a tag, so the two agree unless both have one.
_same(a, b) if a == b

_same(a, b) if split(a, "@")[0] == b

_same(a, b) if a == split(b, "@")[0]

_inherited(config, place) if {
	config.base.image == config.head.image
	some old in _mismatches(config.base)
	[old.field, old.value] == [place.field, place.value]
}
