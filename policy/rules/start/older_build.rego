# METADATA
# title: The new image is not an earlier build
# description: |
#   Warns when the tags give no order, and the new image is dated before the present one. A release that
#   replaces a later nightly lacks the commits between them.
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
