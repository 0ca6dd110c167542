package klaud.plan_test

_claim(key, changes) := object.union({"branch": key, "time": "2026-11-10T00:00:00Z", "keys": [key]}, changes)

test_only_candidates_that_need_no_person_are_at_work if {
	stages := ["opening", "started", "smoke", "sweep", "paused", "ready", "handoff", "merged", "closed"]

	_ranking({"candidates": [_candidate(i, "x", {"stage": stage}) | some i, stage in stages]}).limits.at_work == 4
}

test_a_claim_takes_a_place_until_it_has_a_pull_request_or_is_old if {
	claims := [_claim("x", {}), _claim("y", {"pull": 3}), _claim("z", {"time": "2026-11-09T12:00:00Z"})]

	_ranking({"claims": claims}).limits.at_work == 1
}

test_our_start_that_was_cut_short_comes_first_with_its_own_image if {
	ranking := _ranking({"claims": [_claim("b", {"image": _between, "time": "2026-10-01T00:00:00Z"})]})

	[[entry.family, entry.image, entry.resumes] | some entry in ranking.queue] == [[1, _between, true], [0, _new, false]]
	ranking.limits.at_work == 1
}

test_a_claim_from_before_the_history_is_not_resumed_and_takes_no_place if {
	changes := {"claims": [_claim("a", {"image": _between, "time": "2026-08-01T00:00:00Z"})]}

	_fates(changes)[0] == "claimed"
	_ranking(changes).limits.at_work == 0
}

test_a_start_that_finished_is_not_resumed if {
	claims := [_claim("a", {"image": _between, "pull": 1})]

	_fates({"claims": claims, "candidates": [_candidate(1, "a", {"stage": "opening"})]})[0] == _between
	_fates({"claims": claims, "candidates": [_candidate(1, "a", {"stage": "started"})]})[0] == "open-candidate"
}
