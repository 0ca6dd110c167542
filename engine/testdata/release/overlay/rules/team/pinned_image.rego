# METADATA
# title: Images are pinned
# description: A config's new image has a tag that moves, so its results cannot be reproduced.
package klaud.rules.team.pinned_image

findings contains finding if {
	some key, config in input.configs
	config.head.image != object.get(config, ["base", "image"], "")

	some tag in data.settings.custom.floating_tags
	endswith(config.head.image, concat("", [":", tag]))

	finding := {
		"message": {"en": "the tag \"{tag}\" moves", "zh": "标签 \"{tag}\" 指向的镜像会变化"},
		"help": {"en": "name a release or a digest", "zh": "请指定发布版本或摘要"},
		"values": {"tag": tag},
		"file": config.file,
		"path": [key, "image"],
		"configs": [key],
	}
}
