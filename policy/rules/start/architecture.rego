# METADATA
# title: The new image is built for the cluster's CPU
# description: |
#   Refuses an image that has no Linux build for the architecture of a config's cluster.
# schemas:
#   - input: schema.start
# custom:
#   zh:
#     title: 新镜像适用于集群的 CPU
#     description: 拒绝没有为配置所在集群的架构提供 Linux 构建的镜像。
package klaud.rules.start.architecture

import data.klaud.images.bump

findings contains finding if {
	built := bump.build(input.image).architectures
	not "*" in built

	some needed in input.architectures
	not needed in built

	finding := {"text": "start.architecture", "values": {"image": input.image, "needed": needed, "built": built}}
}
