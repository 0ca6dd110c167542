# METADATA
# title: An AgentX recipe streams often enough
# description: |
#   A long stream interval distorts the latency between tokens. Finds one over
#   recipe_rules.max_stream_interval in a recipe that an AgentX row runs.
# custom:
#   zh:
#     title: AgentX 配方的流式输出间隔不得过长
#     description: 查找 AgentX 配方中超过 recipe_rules.max_stream_interval 的流式输出间隔。
package klaud.rules.recipe.stream_interval

import data.klaud.lib.runs
import data.klaud.lib.servers

findings contains finding if some finding in runs.findings(_faults)

_faults contains {"run": run, "text": "recipe.stream-interval", "values": {"found": found, "limit": limit}, "at": setting} if {
	limit := data.settings.recipe_rules.max_stream_interval

	some run in runs.changed
	run.scenario == "agentic-coding"
	not run.for_evals

	some setting in array.concat([server.set["stream-interval"] | some server in run.servers], runs.script_values(run, "stream-interval"))
	found := servers.whole(setting.value)
	found > limit
}
