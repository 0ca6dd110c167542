# METADATA
# title: The token is the bot's
# description: |
#   Under any other account the bot does nothing. This only warns if no workflow runs the bot.
# schemas:
#   - input: schema.setup
# custom:
#   zh:
#     title: 令牌属于机器人
#     description: 使用其他账号时，机器人不做任何事。如果没有工作流运行机器人，则只给出警告。
package klaud.rules.setup.account

import data.klaud.setup

findings contains {"text": "setup.account", "values": values, "at_most": setup.bot_severity} if {
	lower(input.github.account) != lower(data.settings.lifecycle.bot)
	not data.settings.rules["lifecycle/wrong-account"].severity == "off"

	values := {"account": input.github.account, "bot": data.settings.lifecycle.bot}
}
