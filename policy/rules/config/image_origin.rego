# METADATA
# title: vLLM and SGLang images come from those projects
# description: |
#   Finds a new or changed image of a vLLM or SGLang config that is not from that project's own
#   organisation, on hardware that the official images support.
# custom:
#   zh:
#     title: vLLM 和 SGLang 镜像来自其官方项目
#     description: 在官方镜像支持的硬件上，发现 vLLM 或 SGLang 配置中新增或修改的镜像并非来自该项目自己的组织。
package klaud.rules.config.image_origin

import data.klaud.lib.change
import data.klaud.lib.hardware

findings contains finding if {
	some key, config in input.configs
	object.get(config, ["base", "image"], "") != config.head.image

	prefix := data.settings.configs.image_origins[config.head.value.framework]
	not startswith(change.image_name(config.head.image), prefix)

	hardware.gpu(config.head.value.runner) in data.settings.configs.established_gpus

	finding := {
		"text": "config.image-origin",
		"values": {"image": config.head.image, "framework": config.head.value.framework, "prefix": prefix},
		"file": config.file, "path": [key, "image"], "configs": [key],
	}
}
