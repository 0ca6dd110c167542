# METADATA
# title: The new image is not older
# description: |
#   Refuses an image that the tags prove to be older than a config's present one, in any variant or
#   channel of the same engine.
# schemas:
#   - input: schema.start
# custom:
#   zh:
#     title: 新镜像不比现有镜像旧
#     description: 拒绝从标签可以确定比配置现有镜像更旧的镜像，同一引擎的任何变体或渠道都算在内。
package klaud.rules.start.downgrade

import data.klaud.images.tags

findings contains finding if {
	some config in input.configs
	tags.older(input.image, config.image)

	finding := {
		"text": "start.downgrade", "values": {"key": config.key, "image": input.image, "old": config.image},
		"file": config.file, "line": config.line, "configs": [config.key],
	}
}
