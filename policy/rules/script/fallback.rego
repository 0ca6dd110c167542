# METADATA
# title: A script has no fallback for its caller's inputs
# description: |
#   Under inferencex-e2e/, finds an added ${NAME:-value}. Optional inputs may have one, so this is only a
#   notice.
# custom:
#   reads_changed: ["**/benchmarks/**/*.{sh,slurm,sbatch}", "**/runners/*.sh", "!**/deprecated/**"]
package klaud.rules.script.fallback

import data.klaud.lib.patterns

findings contains finding if some finding in patterns.lines("script/fallback")
