# METADATA
# title: A proposed overlay loads
# description: |
#   The change edits .klaud-policy/, and the result has a mistake: bad syntax, a misspelt name,
#   a rule that can never run, a bad pattern, or a path that names no file. Removing a file that the
#   settings name counts too. The change itself is still judged by the base branch's policy.
# schemas:
#   - input: schema.overlay
# custom:
#   zh:
#     title: 提议的覆盖层可以加载
#     description: |
#       此次修改编辑了 .klaud-policy/，且结果有错误：语法错误、名称拼写错误、永远不会运行的规则、无效的模式或不指向任何文件的路径。
#       删除设置中提到的文件也算在内。此次修改本身仍由基础分支的策略判定。
package klaud.rules.policy.load

import data.klaud.proposed

findings contains finding if some finding in proposed.problems("load")
