# METADATA
# title: An image is not replaced by an older one
# description: |
#   Finds a changed image that is older than the one that it replaces, as far as the tags tell. Versions
#   are compared by number, and dates by day. No registry is asked.
# custom:
#   zh:
#     title: 不得用更旧的镜像替换现有镜像
#     description: 发现从标签来看比被替换镜像更旧的镜像。版本按数字比较，日期按天比较。不查询镜像仓库。
package klaud.rules.config.downgrade

import data.klaud.images.tags

findings contains finding if {
	some key, config in input.configs
	config.base.image != config.head.image
	tags.older(config.head.image, config.base.image)

	finding := {
		"text": "config.downgrade", "values": {"image": config.head.image, "old": config.base.image},
		"file": config.file, "path": [key, "image"], "configs": [key],
	}
}
