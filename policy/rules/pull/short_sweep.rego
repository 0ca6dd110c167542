# METADATA
# title: The sweep measured for the full time
# description: |
#   The only sweep of the head ran the short AgentX profile, as the label agentx-fast makes it do.
#   Its points are not compared with the baseline, and it clears no earlier regression.
# schemas:
#   - input: schema.pull
# custom:
#   zh:
#     title: sweep 测量了完整时长
#     description: 最新提交仅有的 sweep 运行的是短时 AgentX 测试，例如带有 agentx-fast 标签时。其测试点不与基线比较，也不能消除之前的性能回退。
package klaud.rules.pull.short_sweep

import data.klaud.pullcheck

findings contains {"text": "pull.short-sweep", "values": {"run": run}} if {
	run := pullcheck.sweep_verdict.final
	run in pullcheck.short_sweeps
}
