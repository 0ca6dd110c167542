# METADATA
# title: The new image cannot change under its name
# description: |
#   Refuses a tag that its publisher moves, such as `latest` or `nightly`, unless a digest pins it.
package klaud.rules.start.mutable_tag

import data.klaud.images.tags

findings contains {"text": "start.mutable-tag", "values": {"image": input.image}} if tags.mutable(input.image)
