package klaud.rules.recipe.reference_test

import data.klaud.lib.given_test as given
import data.klaud.rules.recipe.reference as rule

test_findings[name] if {
	some name, case in {
		"resolves": [_new({}, {}), []],
		"absent": [_new({}, {"fault": "absent"}), ["recipe.absent!"]],
		"absent for two rows": [{"configs": {"a": given.created(_twice)}}, ["recipe.absent!"]],
		"kept elsewhere": [_new({}, {"fault": "absent", "required": false}), []],
		"absent before": [{"configs": {"a": given.edited(_broken, _broken)}}, []],
		"several, single-node": [_new({}, _several), []],
		"several, multi-node": [_new({"multinode": true}, _several), ["recipe.ambiguous!"]],
	}

	got := rule.findings with input as given.change(case[0])
	given.summary(got) == case[1]
}

_new(fields, use) := {"configs": {"a": given.created(given.with_recipe(given.side(fields, {}), use))}}

_broken := given.with_recipe(given.plain, {"fault": "absent"})

_several := {"variants": [{"name": "override_a"}, {"name": "override_b"}]}

_twice := object.union(_broken, {"recipes": [_broken.recipes[0], object.union(_broken.recipes[0], {"path": ["other"]})]})

test_a_mistyped_directory_is_blamed if {
	base := given.side({"srt-recipe-dir": "a"}, {})
	head := object.union(_twice, {"value": {"srt-recipe-dir": "b"}})
	got := rule.findings with input as given.change({"configs": {"a": given.edited(base, head)}})

	[finding.path | some finding in got] == [["a", "srt-recipe-dir"]]
}
