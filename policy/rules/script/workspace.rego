# METADATA
# title: A benchmark makes no directory under /workspace
# description: |
#   Finds an added mkdir below /workspace, where a container that runs as root leaves files that the runner
#   cannot delete.
# custom:
#   reads_changed: ["**/benchmarks/**/*.{sh,slurm,sbatch}", "**/runners/*.sh", "!**/deprecated/**"]
#   zh:
#     title: 基准测试不在 /workspace 下创建目录
#     description: 查找在 /workspace 下执行 mkdir 的新增行。
package klaud.rules.script.workspace

import data.klaud.lib.patterns

findings contains finding if some finding in patterns.lines("script/workspace")
