# METADATA
# title: The new image holds the same engine
# description: |
#   Warns when the new image's repository is not one of the present image's engine, as the setting
#   images.engines lists them. The tags of two engines have no order, so start/downgrade cannot judge it.
# schemas:
#   - input: schema.start
# custom:
#   zh:
#     title: 新镜像包含同一个引擎
#     description: 新镜像的仓库不属于当前镜像的引擎（见设置 images.engines）时给出警告。两个引擎的标签无法排序，因此 start/downgrade 无法判断。
package klaud.rules.start.other_engine

import data.klaud.images.tags

findings contains finding if {
	new := tags.reference(input.image).repository

	some config in input.configs
	old := tags.reference(config.image).repository
	tags.engine(old) != tags.engine(new)

	finding := {
		"text": "start.other-engine", "values": {"key": config.key, "old": old, "new": new},
		"file": config.file, "line": config.line, "configs": [config.key],
	}
}
