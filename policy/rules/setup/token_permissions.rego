# METADATA
# title: The token can do the bot's work
# description: |
#   Finds a token that GitHub rejects, that cannot read what the bot reads, that lacks a scope, or whose account
#   cannot push. It tries no write.
# schemas:
#   - input: schema.setup
# custom:
#   zh:
#     title: 令牌足以完成机器人的工作
#     description: 发现被 GitHub 拒绝、无法读取机器人所需内容、缺少权限范围，或其账号无法推送的令牌。此规则不尝试任何写入。
package klaud.rules.setup.token_permissions

import data.klaud.setup

findings contains {"text": "setup.rejected"} if count(setup.rejected) > 0

findings contains {"text": "setup.no-access", "values": {"repository": input.github.repository}} if {
	input.github.failures.repository.status == 404
}

findings contains {"text": "setup.denied", "values": {"permission": permission}} if some permission in setup.denied

findings contains {"text": "setup.no-push", "values": {"repository": input.github.repository}, "at_most": setup.bot_severity} if {
	input.github.can_push == false
}

findings contains {"text": "setup.no-repo-scope", "at_most": setup.bot_severity} if {
	every scope in input.github.scopes {
		not scope in {"repo", "public_repo"}
	}
}

findings contains {"text": "setup.no-workflow-scope", "at_most": "warning"} if {
	scopes := input.github.scopes
	not "workflow" in scopes
}
