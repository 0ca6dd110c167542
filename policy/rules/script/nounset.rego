# METADATA
# title: A script does not use nounset
# description: |
#   Under inferencex-e2e/, finds an added "set -u", "set -o nounset" or "bash -u".
# custom:
#   reads_changed: ["**/*.{sh,slurm,sbatch}", "!**/deprecated/**"]
package klaud.rules.script.nounset

import data.klaud.lib.patterns

findings contains finding if some finding in patterns.lines("script/nounset")
