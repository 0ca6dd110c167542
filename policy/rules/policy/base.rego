# METADATA
# title: The base branch's overlay loads
# description: |
#   The overlay on the base branch does not load, and the change edits nothing else. The newest
#   earlier overlay that loads has judged it.
# schemas:
#   - input: schema.overlay
# custom:
#   zh:
#     title: 基础分支的覆盖层可以加载
#     description: 基础分支上的覆盖层无法加载，而此次修改没有编辑其他内容。此次修改由更早的、能加载的最新覆盖层判定。
package klaud.rules.policy.base

import data.klaud.proposed

findings contains finding if some finding in proposed.problems("base")
