# METADATA
# title: The image is new
# description: |
#   Refuses an image that one of the configs uses already, in either spelling of its registry.
# schemas:
#   - input: schema.start
# custom:
#   zh:
#     title: 镜像是新的
#     description: 拒绝其中某个配置已在使用的镜像，无论其镜像仓库采用哪种写法。
package klaud.rules.start.unchanged

import data.klaud.lib.change

findings contains finding if {
	some config in input.configs
	change.image_name(config.image) == change.image_name(input.image)

	finding := {
		"text": "lifecycle.start.unchanged", "values": {"key": config.key, "image": input.image},
		"file": config.file, "line": config.line, "configs": [config.key],
	}
}
