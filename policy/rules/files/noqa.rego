# METADATA
# title: No Python file turns off the linter
# description: |
#   Under inferencex-e2e/, finds an added noqa comment for a whole file.
# custom:
#   reads_changed: ["**/infx/**/*.py", "!**/deprecated/**"]
#   zh:
#     title: Python 文件不得整体关闭代码检查
#     description: 在 inferencex-e2e/ 下，查找作用于整个文件的新增 noqa 注释。
package klaud.rules.files.noqa

import data.klaud.lib.patterns

findings contains finding if some finding in patterns.lines("files/noqa")
