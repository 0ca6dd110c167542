package klaud.rules.script.fallback_test

import data.klaud.lib.given_recipes_test as given
import data.klaud.rules.script.fallback as rule

test_lines[text] if {
	some text, want in {
		`PORT=${PORT:-8888}`: 1,
		`: "${A=b}"`: 1,
		`[ -n "${A:-}" ]`: 0,
		`echo ${A:?unset}`: 0,
	}

	got := rule.findings with input as given.file("f", [text])
	count(got) == want
}
