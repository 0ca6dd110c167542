# METADATA
# title: A script has no fallback for its caller's inputs
# description: |
#   Under inferencex-e2e/, finds an added ${NAME:-value}. Optional inputs may have one, so
#   "notice" suits it best.
# custom:
#   reads_changed: ["**/benchmarks/**/*.{sh,slurm,sbatch}", "**/runners/*.sh", "!**/deprecated/**"]
#   zh:
#     title: 脚本不为调用方的输入提供默认值
#     description: 在 inferencex-e2e/ 下，查找新增的 ${NAME:-value}。
package klaud.rules.script.fallback

import data.klaud.lib.patterns

findings contains finding if some finding in patterns.lines("script/fallback")
