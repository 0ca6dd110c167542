package klaud.rules.review.unjudged_test

import data.klaud.conversation.given_test as given
import data.klaud.rules.review.unjudged as rule

test_findings[name] if {
	some name, [pull, want] in {
		"nothing in doubt": [given.said("vendor", given.signed), []],
		"a team": [given.said("member", given.signed), ["owners"]],
		"no checklist": [json.remove(given.said("vendor", given.signed), ["conversation/base_files"]), ["checklist"]],
		"the reviews": [given.pull({"unread": [{"what": "reviews"}]}), ["posts"]],
		"a permission": [given.said("newcomer", "/use 1"), ["reuse"]],
	}

	findings := rule.findings with input as pull
	[trim_prefix(finding.text, "review.unjudged.") | some finding in findings] == want
}
