package klaud.plan_test

_fate_of(changes) := _fates({"families": [_family("a", changes)]})[0]

test_a_family_is_skipped_for_what_it_is if {
	_fate_of({}) == _new
	_fate_of({"images": [""]}) == "unreadable"
	_fate_of({"agentx": false}) == "not-agentx"
	_fate_of({"images": [_old, _between]}) == "mixed-images"
	_fate_of({"branch": "klaud/auto-1-2"}) == "branch"
	_fates({"families": [object.remove(_family("a", {}), ["published"])]}) == ["no-baseline"]
}

test_settings_widen_and_narrow_the_fleet if {
	_fate_of({"agentx": false}) == _new with data.settings.plan.without_agentx as true
	_fates({}) == [_new, "excluded"] with data.settings.plan.exclude as ["b*"]
}

test_open_work_keeps_only_its_own_family_back if {
	_fates({"candidates": [_candidate(1, "a", {"stage": "ready"})]}) == ["open-candidate", _new]
	_fates({"candidates": [_candidate(1, "a", {"stage": "merged"})]}) == [_new, _new]
	_fates({"claims": [{"branch": "klaud/claim-1", "time": "2026-01-01T00:00:00Z", "keys": ["b"]}]}) == [_new, "claimed"]
}

test_a_claim_that_outlived_its_pull_request_says_so if {
	claims := [_claim("a", {"pull": 1}), _claim("b", {})]
	ranking := _ranking({"claims": claims, "candidates": [_closed(1, "a", "aborted", {})]})

	[entry.text | some entry in ranking.skipped] == ["plan.claimed.ended", "plan.claimed"]
}

_pull(changes) := {"pulls": [object.union({"number": 7, "updated": "2026-10-01T00:00:00Z"}, changes)]}

test_an_open_pull_request_keeps_back_what_it_changes if {
	_fates(_pull({"keys": ["a"]})) == ["open-pull", _new]
	_fates(_pull({"recipe_keys": ["b"]})) == [_new, "open-pull"]
	_fates(_pull({"unread": ["nvidia.yaml"]})) == ["open-pull", "open-pull"]
	_fates(_pull({"unread": ["amd.yaml"]})) == [_new, _new]
}

test_settings_let_a_pull_request_pass if {
	_fates(_pull({"recipe_keys": ["b"]})) == [_new, _new] with data.settings.plan.overlap.recipes as false
	_fates(_pull({"keys": ["a"]})) == [_new, _new] with data.settings.plan.overlap.max_idle_days as 30
}

_awaiting(n) := {
	"families": [_family("a", {}), _family("b", {"file": "amd.yaml"})],
	"candidates": [_candidate(i, "other", {"stage": ["ready", "paused", "handoff"][i % 3]}) | some i in numbers.range(1, n)],
}

test_a_master_with_eight_that_await_a_person_gets_no_more if {
	_fates(_awaiting(7)) == [_new, _new]
	_fates(_awaiting(8)) == ["awaiting-person", _new]
}
