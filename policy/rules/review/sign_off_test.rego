package klaud.rules.review.sign_off_test

import data.klaud.conversation.given_test as given
import data.klaud.rules.review.sign_off as rule

test_findings[name] if {
	some name, [pull, want] in {
		"nobody signed": [given.pull({}), {"missing log.yaml", "missing master.yaml"}],
		"the owner signed": [given.said("vendor", given.signed), set()],
		"another vendor signed": [given.said("rival", given.signed), {"missing master.yaml"}],
		"an unreadable team never fails": [given.said("member", given.signed), {"missing master.yaml"}],
		"empty boxes": [given.said("vendor", given.blank), {"incomplete log.yaml", "incomplete master.yaml"}],
		"offline": [object.remove(given.pull({}), ["conversation"]), set()],
	}

	findings := rule.findings with input as pull
	{sprintf("%s %s", [trim_prefix(finding.text, "review.sign-off."), finding.file]) | some finding in findings} == want
}

test_unread_posts_never_block if {
	findings := rule.findings with input as given.pull({"unread": [{"what": "reviews"}]})
	{finding.at_most | some finding in findings} == {"warning"}
}
