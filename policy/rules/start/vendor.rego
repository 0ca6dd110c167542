# METADATA
# title: The new image is built for the GPU
# description: |
#   Refuses an image whose name says that it is built for another maker's GPUs, such as a ROCm image for
#   an H200. An image whose name says nothing is allowed.
# schemas:
#   - input: schema.start
# custom:
#   zh:
#     title: 新镜像适用于该 GPU
#     description: 拒绝从名称可知是为其他厂商 GPU 构建的镜像，例如给 H200 使用 ROCm 镜像。名称看不出厂商的镜像可以使用。
package klaud.rules.start.vendor

import data.klaud.images.tags
import data.klaud.lib.hardware

findings contains finding if {
	some config in input.configs
	gpu := lower(hardware.gpu(config.runner))

	some own, vendor in data.settings.images.vendors
	regex.match($"^(?:{vendor.gpus})$", gpu)
	not own in _built_for
	some other in _built_for

	finding := {
		"text": "start.vendor", "values": {"key": config.key, "image": input.image, "vendor": other, "gpu": gpu},
		"file": config.file, "line": config.line, "configs": [config.key],
	}
}

_built_for contains name if {
	ref := tags.reference(input.image)
	some name, vendor in data.settings.images.vendors
	regex.match(vendor.images, lower($"{ref.repository}:{ref.tag}"))
}
