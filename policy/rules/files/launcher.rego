# METADATA
# title: No shell launcher is added
# description: |
#   Under inferencex-e2e/, finds a new runners/launch_*.sh.
# custom:
#   zh:
#     title: 不新增 shell 启动脚本
#     description: 在 inferencex-e2e/ 下，查找新增的 runners/launch_*.sh。
package klaud.rules.files.launcher

import data.klaud.lib.patterns

findings contains finding if some finding in patterns.paths("files/launcher")
