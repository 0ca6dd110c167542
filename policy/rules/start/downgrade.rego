# METADATA
# title: The new image is not older
# description: |
#   Refuses an image that the tags prove to be older than a config's present one, in any variant or
#   channel of the same engine.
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
