# METADATA
# title: A benchmark makes no directory under /workspace
# description: |
#   Finds an added mkdir below /workspace, where a container that runs as root leaves files that the runner
#   cannot delete.
# custom:
#   reads_changed: ["**/benchmarks/**/*.{sh,slurm,sbatch}", "**/runners/*.sh", "!**/deprecated/**"]
package klaud.rules.script.workspace

import data.klaud.lib.patterns

findings contains finding if some finding in patterns.lines("script/workspace")
