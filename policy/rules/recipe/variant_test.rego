package klaud.rules.recipe.variant_test

import data.klaud.lib.given_test as given
import data.klaud.rules.recipe.variant as rule

test_findings[name] if {
	some name, case in {
		"unconditional": [_variants([{}]), []],
		"one for each": [_variants([{"CONC": "4"}, {"CONC": 8}]), []],
		"one short": [_variants([{"CONC": "4"}]), ["recipe.no-variant!"]],
		"other offloading": [_variants([{"KV_OFFLOADING": "dram"}]), ["recipe.no-variant!"]],
	}

	got := rule.findings with input as given.change(case[0])
	given.summary(got) == case[1]
}

_variants(envs) := {"configs": {"a": given.created(given.with_recipe(given.plain, {"variants": variants}))}} if {
	variants := [{"name": "override_a", "value": {"benchmark": {"env": env}}} | some env in envs]
}
