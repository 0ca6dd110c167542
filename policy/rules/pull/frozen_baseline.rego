# METADATA
# title: A frozen baseline is the bot's own
# description: |
#   The description of the bot's pull request holds a baseline whose hash the bot did
#   not record. It may have been edited, so the dashboard is used instead.
# schemas:
#   - input: schema.pull
# custom:
#   zh:
#     title: 冻结的基线出自机器人本身
#     description: 机器人的 PR 描述中含有一份基线，但机器人没有记录过它的哈希。它可能被编辑过，因此改用仪表盘的数据。
package klaud.rules.pull.frozen_baseline

findings contains {"text": "pull.frozen-baseline"} if {
	some sweep in input.judged
	sweep.baseline == "unsealed"
}
