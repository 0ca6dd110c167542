package klaud.rules.recipe.client_test

import data.klaud.lib.given_recipes_test as given
import data.klaud.rules.recipe.client as rule

test_findings if {
	plain := given.side({}, {"": {}})
	typed := given.side({}, {"": {"benchmark": {"type": "custom"}}})

	count(rule.findings) == 1 with input as given.edited(plain, typed)
	count(rule.findings) == 1 with input as given.created(typed)
	count(rule.findings) == 0 with input as given.edited(typed, typed)
	count(rule.findings) == 0 with input as given.created(typed) with input.layout as "root"
}
