# METADATA
# title: The new image cannot change under its name
# description: |
#   Refuses a tag that its publisher moves, such as `latest` or `nightly`, unless a digest pins it.
# schemas:
#   - input: schema.start
# custom:
#   zh:
#     title: 新镜像的名称不会指向别的内容
#     description: 拒绝 `latest`、`nightly` 等会被发布者移动的标签，除非已用摘要固定。
package klaud.rules.start.mutable_tag

import data.klaud.images.tags

findings contains {"text": "start.mutable-tag", "values": {"image": input.image}} if tags.mutable(input.image)
