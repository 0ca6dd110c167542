# METADATA
# title: The new image is built for the GPU's generation
# description: |
#   Warns of an image whose tag names other GPUs of the same maker, such as an mi35x image for an MI300X.
# schemas:
#   - input: schema.start
# custom:
#   zh:
#     title: 新镜像适用于该代 GPU
#     description: 镜像标签写明的是同一厂商的其他 GPU 时给出警告，例如给 MI300X 使用 mi35x 镜像。
package klaud.rules.start.gpu_model

import data.klaud.images.tags
import data.klaud.lib.hardware

findings contains finding if {
	words := regex.split(`[-_]`, lower(tags.reference(input.image).tag))
	named := object.filter(data.settings.images.gpu_words, words)
	count(named) > 0

	some config in input.configs
	gpu := lower(hardware.gpu(config.runner))
	every gpus in named {
		not gpu in gpus
	}

	finding := {
		"text": "start.gpu-model", "values": {"key": config.key, "image": input.image, "named": object.keys(named), "gpu": gpu},
		"file": config.file, "line": config.line, "configs": [config.key],
	}
}
