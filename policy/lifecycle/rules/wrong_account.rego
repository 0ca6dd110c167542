# METADATA
# title: Do nothing with another account's token
# description: Applies when the token is not the bot's, since its runs and records would not count.
# custom:
#   zh:
#     title: 令牌不属于机器人时不做任何事
#     description: 当令牌不属于机器人时适用，因为用它产生的运行和记录不会被计入。
package klaud.lifecycle.rules.wrong_account

import data.klaud.lifecycle.facts
import data.settings.lifecycle as settings

# METADATA
# description: Logins are case-blind.
proposals contains {
	"rank": facts.rank.wrong_account,
	"action": "none",
	"text": "lifecycle.wrong-account",
	"values": {"actor": input.actor, "bot": settings.bot},
} if {
	lower(input.actor) != lower(settings.bot)
}
