# METADATA
# title: A frozen baseline is the bot's own
# description: |
#   The description of the bot's pull request holds a baseline whose hash the bot did
#   not record. It may have been edited, so the dashboard is used instead.
# schemas:
#   - input: schema.pull
package klaud.rules.pull.frozen_baseline

findings contains {"text": "pull.frozen-baseline"} if {
	some sweep in input.judged
	sweep.baseline == "unsealed"
}
