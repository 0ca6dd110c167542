package klaud.shared_causes_test

import data.klaud.causes_test
import data.klaud.plan

candidate(number, labels) := {"number": number, "stage": "smoke", "labels": labels, "failures": [causes_test.failure(number, "a")]}

held(labels) := [[hold.cluster, hold.picks, hold.pulls] | some hold in holds] if {
	candidates := [candidate(1, []), candidate(2, []), candidate(3, labels)]

	# regal ignore:with-outside-test-context
	holds := plan.active_holds with input as {"time": causes_test.now, "candidates": candidates}
}

test_a_broken_runner_holds_its_cluster if held([]) == [["h200", 0, [1, 2, 3]]]

test_a_maintainer_can_release_it if held([data.settings.plan.holds.release_label]) == []
