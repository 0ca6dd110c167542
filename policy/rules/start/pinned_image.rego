# METADATA
# title: The new image reaches the engine
# description: |
#   Refuses a bump after which a role of a recipe still pins another version of the config's image, or
#   every role pins some other image. A role with another engine's image, beside one that gets the new
#   image, is meant to differ; so is a router's image.
# schemas:
#   - input: schema.start
# custom:
#   zh:
#     title: 引擎实际使用新镜像
#     description: 如果升级后配方的某个角色仍固定使用配置镜像的其他版本，或所有角色都固定使用别的镜像，则拒绝升级。只要有角色用上了新镜像，使用其他引擎镜像的角色就被视为有意不同；路由的镜像也是如此。
package klaud.rules.start.pinned_image

import data.klaud.lib.change

findings contains finding if {
	not input.problem

	some config in input.configs
	some use in config.recipes
	some variant in use.variants
	some role, pinned in _pins(variant.value.roles)
	_stays_behind(pinned, config.image, variant.value.roles)

	finding := {
		"text": "start.pinned-image", "file": use.file, "configs": [config.key],
		"values": {"key": config.key, "file": use.file, "role": role, "pinned": pinned, "image": input.image},
	}
}

# The roles that would run an image other than the new one. A name without a slash is a cluster's alias.
_pins(roles) := {name: role.container |
	some name, role in roles
	is_string(role.container)
	contains(role.container, "/")
	_tagged(role.container) != _tagged(input.image)
}

_stays_behind(pinned, old, _) if _repository(pinned) in {_repository(old), _repository(input.image)}

_stays_behind(_, _, roles) if count(_pins(roles)) == count(roles)

_tagged(image) := split(change.image_name(image), "@")[0]

_repository(image) := regex.replace(_tagged(image), `:[^/]*$`, "")
