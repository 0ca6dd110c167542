# METADATA
# title: The token is the bot's
# description: |
#   Refuses a start under another account, whose runs and records would not count. It is also off when
#   lifecycle/wrong-account is.
package klaud.rules.start.wrong_account

findings contains {"text": "lifecycle.wrong-account", "values": {"actor": input.actor, "bot": data.settings.lifecycle.bot}} if {
	lower(input.actor) != lower(data.settings.lifecycle.bot)
	not data.settings.rules["lifecycle/wrong-account"].severity == "off"
}
