# METADATA
# title: The new image is built for the cluster's CPU
# description: |
#   Refuses an image that has no Linux build for the architecture of a config's cluster.
package klaud.rules.start.architecture

import data.klaud.images.bump

findings contains finding if {
	built := bump.build(input.image).architectures
	not "*" in built

	some needed in input.architectures
	not needed in built

	finding := {"text": "start.architecture", "values": {"image": input.image, "needed": needed, "built": built}}
}
