package klaud.rules.recipe.header_comment_test

import data.klaud.lib.given_recipes_test as given
import data.klaud.rules.recipe.header_comment as rule

test_findings[name] if {
	some name, case in {
		"top": [["# TP8", "schema: 2"], ["recipe.header-comment"]],
		"above a block": [["base: {}", "# TP4", "override_tp4: {}"], ["recipe.header-comment"]],
		"beside a line": [["base:", "  # It needs the room.", "  a: 1"], []],
	}

	got := rule.findings with input as given.file("r.yaml", case[0])
	given.texts(got) == case[1]
}
