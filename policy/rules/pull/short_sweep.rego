# METADATA
# title: The sweep measured for the full time
# description: |
#   The only sweep of the head ran the short AgentX profile, as the label agentx-fast makes it do.
#   Its points are not compared with the baseline, and it clears no earlier regression.
# schemas:
#   - input: schema.pull
package klaud.rules.pull.short_sweep

import data.klaud.pullcheck

findings contains {"text": "pull.short-sweep", "values": {"run": run}} if {
	run := pullcheck.sweep_verdict.final
	run in pullcheck.short_sweeps
}
