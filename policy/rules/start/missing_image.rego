# METADATA
# title: The registry has the new image
# description: |
#   Refuses an image whose tag or digest the registry says that it does not have.
# schemas:
#   - input: schema.start
# custom:
#   zh:
#     title: 镜像仓库中有新镜像
#     description: 如果镜像仓库答复没有该标签或摘要，则拒绝该镜像。
package klaud.rules.start.missing_image

import data.klaud.images.bump
import data.klaud.images.tags

findings contains {"text": "start.missing-image", "values": {"repository": ref.repository, "name": name}} if {
	ref := tags.reference(input.image)
	some name in {ref.tag, bump.pulled_by(ref)}
	input.registries.repositories[ref.repository].builds[name].missing
}
