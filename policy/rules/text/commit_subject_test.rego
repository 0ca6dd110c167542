package klaud.rules.text.commit_subject_test

import data.klaud.lib.given_test as given
import data.klaud.rules.text.commit_subject as rule

test_findings[message] if {
	some message, found in {
		"fix(config): lower the batch size\n\n中文：降低批大小": 0,
		"feat!: drop 1k1k": 0,
		"Merge branch 'main' into work": 0,
		`Revert "Lower the batch size"`: 0,
		"Lower the batch size": 1,
		"AgentX: lower the batch size": 1,
		"fix: 降低批大小": 1,
	}

	got := rule.findings with input as given.change({"commits": [{"sha": "0123456789", "message": message}]})
	count(got) == found
}
