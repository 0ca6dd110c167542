# METADATA
# title: A recipe names its config's image
# description: |
#   Finds a recipe field that held the config's image, and still holds it after the config has moved
#   to another. In the layouts where recipes must repeat the image, also finds one that differs from
#   its config's. A name without a slash is a cluster's alias, and a difference that the change
#   leaves as it was is not reported.
# custom:
#   zh:
#     title: 配方所写的镜像与其配置一致
#     description: 发现配方中原本写着配置镜像的字段，在配置换用其他镜像后仍未更新。在要求配方重复镜像的布局中，也发现与配置不一致的镜像。不含斜杠的名称是集群的别名；此次修改未触及的差异不会被报告。
package klaud.rules.recipe.image

import data.klaud.lib.change
import data.klaud.lib.recipes

findings contains _finding("recipe.image", key, config, place) if {
	some key, config in input.configs
	some place in _mismatches(config.head)
	not _inherited(config, place)
}

findings contains _finding("recipe.old-image", key, config, place) if {
	fields := array.concat(data.settings.recipes.image_fields, data.settings.recipes.other_image_fields)

	some key, config in input.configs
	config.base.image != config.head.image

	held := {old.field | some old in _images(config.base, fields); _names(old, config.base.image)}

	some place in (_images(config.head, held) - _mismatches(config.head))
	_names(place, config.base.image)
	not _names(place, config.head.image)
}

_finding(text, key, config, place) := {
	"text": text, "values": {"field": place.field, "found": place.value, "key": key, "image": config.head.image},
	"file": place.file, "path": place.path, "configs": [key],
}

_images(side, fields) := {place |
	some place in recipes.settings(side, fields)
	is_string(place.value)
	contains(place.value, "/")
}

_mismatches(side) := {place |
	not data.settings.layouts[input.layout].traits.recipe_dirs
	some place in _images(side, data.settings.recipes.image_fields)
	not _names(place, side.image)
}

_names(place, image) if _same(change.image_name(place.value), change.image_name(image))

# A digest only pins a tag, so the two agree unless both have one.
_same(a, b) if a == b

_same(a, b) if split(a, "@")[0] == b

_same(a, b) if a == split(b, "@")[0]

_inherited(config, place) if {
	config.base.image == config.head.image
	some old in _mismatches(config.base)
	[old.field, old.value] == [place.field, place.value]
}
