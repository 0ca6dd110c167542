package klaud.rules.recipe.lead_test

import data.klaud.lib.given_recipes_test as given
import data.klaud.rules.recipe.lead as rule

test_lines[text] if {
	some text, want in {
		`setup_script: deps.sh`: 1,
		`  hf-overrides: '{}'`: 1,
		`serve --json-model-override-args "$A"`: 1,
		`setup_script: null`: 0,
	}

	got := rule.findings with input as given.file("f", [text])
	count(got) == want
}
