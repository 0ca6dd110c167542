package klaud.rules.start.wrong_account_test

import data.klaud.rules.start.wrong_account as rule

test_only_the_bot_starts[name] if {
	some name, [actor, severity, want] in {
		"the bot, in any case": ["klaud-cold", "error", 0],
		"someone else": ["octocat", "error", 1],
		"the lifecycle's rule is off": ["octocat", "off", 0],
	}

	count(rule.findings) == want with input as {"actor": actor}
		with data.settings.rules as {"lifecycle/wrong-account": {"severity": severity}}
}
