# METADATA
# title: Nothing moves to deprecated/
# description: |
#   Under inferencex-e2e/, finds a new file in a deprecated/ folder.
# custom:
#   zh:
#     title: 不把文件移入 deprecated/
#     description: 在 inferencex-e2e/ 下，查找 deprecated/ 目录中的新文件。
package klaud.rules.files.deprecated

import data.klaud.lib.patterns

findings contains finding if some finding in patterns.paths("files/deprecated")
