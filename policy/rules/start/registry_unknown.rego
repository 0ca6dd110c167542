# METADATA
# title: The registry answers
# description: |
#   Warns that the image could not be looked up, so that it may not exist or may not run on the cluster.
# schemas:
#   - input: schema.start
# custom:
#   zh:
#     title: 镜像仓库有响应
#     description: 无法查询镜像时给出警告，因为它可能不存在，或无法在集群上运行。
package klaud.rules.start.registry_unknown

import data.klaud.images.bump

findings contains {"text": "start.registry-unknown", "values": {"image": input.image, "error": error}} if {
	error := bump.build(input.image).error
}

findings contains {"text": "start.no-platform", "values": {"image": input.image}} if {
	object.keys(bump.build(input.image)) & {"error", "missing", "architectures"} == set()
}
