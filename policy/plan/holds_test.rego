package klaud.plan_test

_after(candidates) := _fates({"candidates": candidates})

_unfit(number, key) := _closed(number, key, "uncertain", {"upstream_outcome": "incompatible"})

test_an_abort_holds_the_image_and_older_ones_for_that_family if {
	_after([_closed(1, "a", "aborted", {"image": "docker.io#vllm/vllm-openai:v0.31.0@sha256:00"})]) == ["image-held", _new]
	_after([_closed(1, "a", "aborted", {"image": _between})]) == [_new, _new]
}

test_a_label_releases_a_hold if {
	_after([_closed(1, "a", "aborted", {"labels": ["klaud-requeue"]})]) == [_new, _new]
}

test_an_abort_of_an_unknown_image_rests_the_family if {
	_after([object.remove(_closed(1, "a", "aborted", {}), ["image"])]) == ["family-held", _new]
}

test_an_image_that_was_incompatible_for_two_families_is_held_for_all if {
	_after([_unfit(1, "a"), _unfit(2, "a")]) == [_between, _new]
	_after([_unfit(1, "x"), _unfit(2, "y")]) == [_between, _between]
}

_escalated(key, failures) := _candidate(1, key, {"stage": "paused", "outcome": "escalated", "failures": failures})

test_only_a_confident_failure_of_the_last_attempt_makes_an_image_incompatible if {
	failure := {"run": 1, "attempt": 1, "class": "incompatible", "confident": true}

	_after([_unfit(2, "x"), _escalated("y", [failure])])[0] == _between
	_after([_unfit(2, "x"), _escalated("y", [object.union(failure, {"confident": false})])])[0] == _new
	_after([_unfit(2, "x"), _escalated("y", [failure, object.union(failure, {"run": 2, "class": "host-oom"})])])[0] == _new
}

test_a_family_rests_as_long_as_its_outcome_says if {
	_after([_closed(1, "a", "readiness-blocked", {"ended": "2026-11-03T12:00:01Z"})])[0] == "family-held"
	_after([_closed(1, "a", "readiness-blocked", {"ended": "2026-11-03T12:00:00Z"})])[0] == _new
	_after([_closed(1, "a", "uncertain", {"ended": "2026-11-09T12:00:01Z"})])[0] == "family-held"
	_after([_closed(1, "a", "uncertain", {"ended": "2026-11-09T12:00:00Z"})])[0] == _new
	_after([_closed(1, "a", "capacity-deferred", {"ended": "2026-11-10T12:00:00Z"})])[0] == _new
}

_picks_left(ended, others) := {runner: limit.left | some runner, limit in _ranking({"candidates": candidates}).limits.clusters} if {
	ours := _closed(1, "x", "uncertain", {"rule": "lifecycle/infra-persists"})
	upstreams := _closed(2, "y", "uncertain", {"reason_code": "infra-node-fault", "ended": ended})
	candidates := array.concat([ours, upstreams], others)
}

test_two_infra_endings_in_48_hours_limit_a_cluster if {
	_picks_left("2026-11-08T12:00:01Z", []) == {"cluster:b200-nv": 1}
	_picks_left("2026-11-08T12:00:00Z", []) == {}
	_picks_left("2026-11-09T00:00:00Z", [_candidate(3, "z", {"opened": "2026-11-10T08:00:00Z"})]) == {"cluster:b200-nv": 0}
}
