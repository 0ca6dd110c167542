# METADATA
# title: wrong-account
# description: Do nothing with a token that is not the bot's, whose runs and records would not count.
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
