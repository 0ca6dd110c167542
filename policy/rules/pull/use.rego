# METADATA
# title: A named sweep fits the pull request
# description: |
#   The newest /use comment names a run that is not one of this pull request's sweeps,
#   or a sweep of a commit that the head has changed since.
# schemas:
#   - input: schema.pull
# custom:
#   zh:
#     title: 指定的 sweep 与 PR 相符
#     description: 最新的 /use 评论所指定的运行不是本 PR 的 sweep，或者该 sweep 所测的提交此后已被修改。
package klaud.rules.pull.use

import data.klaud.pullcheck

findings contains {"text": "pull.use.foreign", "values": {"run": use.run, "by": use.by}} if {
	[_, use] := max([[i, u] | some i, u in input.uses; pullcheck.may_use(u)])
	not use.run in {sweep.id | some sweep in input.sweeps}
}

findings contains {"text": "pull.use.behind", "values": {"run": sweep.id, "head": substring(sweep.head, 0, 7)}} if {
	sweep := pullcheck.named
	not sweep.current
}
