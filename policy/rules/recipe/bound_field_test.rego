package klaud.rules.recipe.bound_field_test

import data.klaud.lib.given_test as given
import data.klaud.rules.recipe.bound_field as rule

test_findings[name] if {
	some name, case in {
		"free": [{"configs": {"a": given.created(given.running(given.plain, {"identity": {"container": {}}}))}}, []],
		"bound": [{"configs": {"a": given.created(_bound)}}, ["recipe.bound-field!"]],
		"bound before": [{"configs": {"a": given.edited(_bound, _bound)}}, []],
		"older layout": [{"layout": "transitional", "configs": {"a": given.created(_bound)}}, []],
	}

	got := rule.findings with input as given.change(case[0])
	given.summary(got) == case[1]
}

_bound := given.running(given.plain, {"model": {"container": "vllm/vllm:1"}})
