# METADATA
# title: The registry answers
# description: |
#   Warns that the image could not be looked up, so that it may not exist or may not run on the cluster.
package klaud.rules.start.registry_unknown

import data.klaud.images.bump

findings contains {"text": "start.registry-unknown", "values": {"image": input.image, "error": error}} if {
	error := bump.build(input.image).error
}

findings contains {"text": "start.no-platform", "values": {"image": input.image}} if {
	object.keys(bump.build(input.image)) & {"error", "missing", "architectures"} == set()
}
