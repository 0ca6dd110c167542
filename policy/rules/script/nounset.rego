# METADATA
# title: A script does not use nounset
# description: |
#   Under inferencex-e2e/, finds an added "set -u", "set -o nounset" or "bash -u".
# custom:
#   reads_changed: ["**/*.{sh,slurm,sbatch}", "!**/deprecated/**"]
#   zh:
#     title: 脚本不使用 nounset
#     description: 在 inferencex-e2e/ 下，查找新增的 set -u、set -o nounset 或 bash -u。
package klaud.rules.script.nounset

import data.klaud.lib.patterns

findings contains finding if some finding in patterns.lines("script/nounset")
