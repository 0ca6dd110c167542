package klaud.rules.text.ai_disclosure_test

import data.klaud.lib.given_test as given
import data.klaud.rules.text.ai_disclosure as rule

test_findings[name] if {
	some name, case in {
		"absent": [{}, ["text.disclosure!"]],
		"no AI": [_section("No AI used"), []],
		"an identifier": [_section("`model-large-5-1` wrote the change."), []],
		"unverified": [_section("The model could not be verified."), []],
		"a heading": [{"pull": {"body": "## AI Model Disclosure\nmodel-5"}}, []],
		"a tool alone": [_section("A coding tool"), ["text.disclosure!"]],
		"the template": [_section("<!-- or: No AI used -->"), ["text.disclosure!"]],
		"root layout": [{"layout": "root"}, []],
	}

	got := rule.findings with input as given.change(case[0])
	given.summary(got) == case[1]
}

_section(text) := {"pull": {"body": sprintf("<details><summary>AI model disclosure</summary>%s</details> engine-2", [text])}}
