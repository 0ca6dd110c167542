# METADATA
# title: A README changes together with its translation
# description: |
#   Finds a README that changes while its _zh twin does not, or the other way round.
# custom:
#   zh:
#     title: README 与其译文一起修改
#     description: 发现 README 被修改而对应的 _zh 文件没有修改，或相反的情况。
package klaud.rules.docs.readme_twin

import data.klaud.lib.change

findings contains {"text": "docs.twin", "values": {"file": file.path, "twin": file.translation}, "file": file.path} if {
	some file in input.files
	regex.match(data.settings.docs.translated, file.path)
	not file.translation in change.paths
}
