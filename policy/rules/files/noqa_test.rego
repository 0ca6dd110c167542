package klaud.rules.files.noqa_test

import data.klaud.lib.given_recipes_test as given
import data.klaud.rules.files.noqa as rule

test_lines[text] if {
	some text, want in {
		`# ruff: noqa`: 1,
		`# flake8: noqa: E501`: 1,
		`import a  # noqa: F401`: 0,
	}

	got := rule.findings with input as given.file("f", [text])
	count(got) == want
}
