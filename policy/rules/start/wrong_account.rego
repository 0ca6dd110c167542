# METADATA
# title: The token is the bot's
# description: |
#   Refuses a start under another account, whose runs and records would not count. It is also off when
#   lifecycle/wrong-account is.
# schemas:
#   - input: schema.start
# custom:
#   zh:
#     title: 令牌属于机器人
#     description: 拒绝以其他账号启动，因为该账号的运行和记录不会被计入。lifecycle/wrong-account 关闭时，此规则也关闭。
package klaud.rules.start.wrong_account

findings contains {"text": "lifecycle.wrong-account", "values": {"actor": input.actor, "bot": data.settings.lifecycle.bot}} if {
	lower(input.actor) != lower(data.settings.lifecycle.bot)
	not data.settings.rules["lifecycle/wrong-account"].severity == "off"
}
