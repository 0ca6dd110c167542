# METADATA
# title: The new image is not an earlier build
# description: |
#   Warns when the tags give no order, and the new image is dated before the present one. A release that
#   replaces a later nightly lacks the commits between them.
# schemas:
#   - input: schema.start
# custom:
#   zh:
#     title: 新镜像不是更早的构建
#     description: 标签无法确定先后，而新镜像的日期早于现有镜像时，给出警告。用正式版本替换更晚的 nightly，会缺少两者之间的提交。
package klaud.rules.start.older_build

import data.klaud.images.bump
import data.klaud.images.tags

findings contains finding if {
	date := bump.day(input.image)
	date != ""

	some config in input.configs
	not tags.older(input.image, config.image)
	not tags.older(config.image, input.image)
	date < bump.day(config.image)

	finding := {
		"text": "start.older-build",
		"values": {"key": config.key, "image": input.image, "date": date, "old_date": bump.day(config.image)},
		"file": config.file, "line": config.line, "configs": [config.key],
	}
}
