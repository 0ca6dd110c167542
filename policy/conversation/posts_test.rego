package klaud.conversation.posts_test

import data.klaud.conversation.given_test as given
import data.klaud.conversation.posts

test_sign_offs[name] if {
	some name, [pull, want] in {
		"a comment": [given.said("vendor", given.signed), 1],
		"an inline comment": [given.pull({"inline_comments": [given.post(1, "vendor", given.signed)]}), 1],
		"a dismissed review": [given.pull({"reviews": [object.union(given.post(1, "vendor", given.signed), {"state": "dismissed"})]}), 0],
		"a bot": [given.said("github-actions[bot]", given.signed), 0],
		"no write access": [given.said("stranger", given.signed), 0],
		"a quotation": [given.said("vendor", regex.replace(given.signed, `(?m)^`, "> ")), 0],
		"advice": [given.said("vendor", "Start it with As a PR reviewer and CODEOWNER, please."), 0],
	}

	count(posts.sign_offs) == want with input as pull
}

test_reuse[name] if {
	some name, [author, body, want] in {
		"with a run": ["vendor", "Good.\r\n/use 12\r\n", "yes"],
		"the bare long form": ["vendor", "/reuse-sweep-run", "yes"],
		"the bare short form": ["vendor", "/use", "no"],
		"in a sentence": ["vendor", "Please /use 12", "no"],
		"no write access": ["stranger", "/use 12", "no"],
		"access unknown": ["newcomer", "/use 12", "unknown"],
	}

	posts.reuse == want with input as given.said(author, body)
}
