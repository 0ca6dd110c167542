package klaud.rules.text.ai_disclosure_test

import data.klaud.lib.given_test as given
import data.klaud.rules.text.ai_disclosure as rule

test_findings[name] if {
	some name, case in {
		"absent": [{}, ["text.disclosure!"]],
		"with text": [{"pull": {"prose": [_heading, {"kind": "text", "text": "No AI used"}]}}, []],
		"on one line": [{"pull": {"prose": [{"kind": "text", "text": "AI model disclosure: No AI used"}]}}, []],
		"only an identifier": [{"pull": {"prose": [_heading], "body": "## AI model disclosure\n\n`model-1`"}}, []],
		"empty": [{"pull": {"prose": [_heading]}}, ["text.disclosure!"]],
		"root layout": [{"layout": "root"}, []],
	}

	got := rule.findings with input as given.change(case[0])
	given.summary(got) == case[1]
}

_heading := {"kind": "label", "text": "AI Model Disclosure"}
