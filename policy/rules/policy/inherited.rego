# METADATA
# title: The base branch's overlay has no mistake
# description: |
#   The overlay on the base branch has a mistake with which it still loads: a bad pattern, a path
#   that names no file, or a CUE conflict. A change that leaves the mistake as it was is not blocked.
# schemas:
#   - input: schema.overlay
# custom:
#   zh:
#     title: 基础分支的覆盖层没有错误
#     description: 基础分支上的覆盖层含有不妨碍加载的错误：无效的模式、不指向任何文件的路径或 CUE 冲突。未改动该错误的修改不会被阻止。
package klaud.rules.policy.inherited

import data.klaud.proposed

findings contains finding if some finding in proposed.problems("inherited")
