# METADATA
# title: Anyone can pull the same image
# description: |
#   Finds a new or changed image that is a local path or is malformed. A tag that its publisher moves,
#   such as `latest` or `nightly`, only warns, and not if a digest pins it.
# custom:
#   zh:
#     title: 任何人都能拉取到同一个镜像
#     description: 发现新增或修改的镜像是本地路径或格式错误。`latest`、`nightly` 等会被发布者移动的标签只给出警告；用摘要固定后则不警告。
package klaud.rules.config.public_image

import data.klaud.images.tags

findings contains object.union(finding, _fault(config.head.image)) if {
	some key, config in input.configs
	not config.head.image in {"", object.get(config, ["base", "image"], "")}
	not config.head.image in _of_removed

	finding := {
		"values": {"image": config.head.image},
		"file": config.file, "path": [key, "image"], "configs": [key],
	}
}

# A renamed config adds no image.
_of_removed contains config.base.image if {
	some config in input.configs
	not config.head
}

_fault(image) := {"text": "config.public-image.local"} if {
	regex.match(`^(?:[/~]|\.\.?/|file:)|\.(?:sqsh|squashfs|sif)$`, image)
} else := {"text": "config.public-image.malformed"} if {
	not tags.reference(image)
} else := {"text": "config.public-image.malformed"} if {
	# Only a registry's host may have capitals, and a public one has a dot.
	regex.match(`^[^/#.:]*[A-Z][^/#.:]*/`, image)
} else := {"text": "config.public-image.mutable", "at_most": "warning"} if tags.mutable(image)
