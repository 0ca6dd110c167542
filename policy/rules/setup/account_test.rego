package klaud.rules.setup.account_test

import data.klaud.rules.setup.account as rule
import data.klaud.setup_test as repo

test_only_the_bot_will_do[name] if {
	some name, [edits, want] in {
		"the bot, in any case": [[], set()],
		"someone else": [[repo.put(["github", "account"], "octocat")], {"setup.account"}],
		"no bot": [[repo.put(["github", "account"], "octocat"), repo.put(["workflows"], {})], {"setup.account (warning)"}],
		"not told": [[repo.drop(["github", "account"])], set()],
	}

	found := rule.findings with input as repo.edited(edits)
	repo.texts(found) == want
}
