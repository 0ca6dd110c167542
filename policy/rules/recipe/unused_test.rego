package klaud.rules.recipe.unused_test

import data.klaud.lib.given_recipes_test as given
import data.klaud.rules.recipe.unused as rule

test_findings if {
	used := given.side({}, {})
	unused := object.union(used, {"recipes": [{"file": "r.yaml", "unused": true}]})

	count(rule.findings) == 1 with input as given.edited(unused, used)
	count(rule.findings) == 0 with input as given.edited(used, used)
	count(rule.findings) == 0 with input as given.edited(unused, used) with input.layout as "root"
}
