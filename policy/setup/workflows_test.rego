package klaud.setup_test

import data.klaud.setup

test_two_lookalikes_are_not_guessed_between if {
	twin := {"op": "copy", "from": ["workflows", ".github/workflows/a.yml"], "path": ["workflows", ".github/workflows/b.yml"]}
	not setup.found.sweep with input as edited(array.concat(renamed(sweep, ".github/workflows/a.yml"), [twin]))
}

test_a_filter_may_escape_its_signs if {
	setup.selects(`C\+\+`, sweep) with input as edited([put(at(sweep, ["name"]), "C++")])
}

test_odd_workflows_are_no_error[name] if {
	some name, value in {
		"empty": {},
		"no events": {"on": null, "jobs": null, "name": 3},
		"odd steps": {"on": [["push"]], "jobs": {"a": {"steps": [null, {"run": 1, "uses": []}]}}},
	}

	repository := edited([put(["workflows", check, "value"], value), put(["workflows", smoke, "value"], value)])
	count(data.klaud.rules.setup.check_workflow.findings) == 1 with input as repository
	count(data.klaud.rules.setup.smoke_input.findings) == 1 with input as repository
}
