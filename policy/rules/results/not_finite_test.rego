package klaud.rules.results.not_finite_test

import data.klaud.results.fixtures_test as fixtures
import data.klaud.rules.results.not_finite as rule

test_either_side_of_points_and_evals if {
	points := [fixtures.point(1), object.union(fixtures.point(2), {"result": {"not_finite": ["mean_tpot"]}})]
	evals := [fixtures.pair({"not_finite": ["em_strict"]}, {"score": 0.9})]
	found := rule.findings with input.results as {"points": points, "evals": evals}

	{[f.text, f.values.label, f.values.fields] | some f in found} == {
		["results.not-finite", "tp8 c2", ["mean_tpot"]],
		["results.not-finite-baseline", "tp8 gsm8k c32", ["em_strict"]],
	}
}
