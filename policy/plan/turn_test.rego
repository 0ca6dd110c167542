package klaud.plan.turn_test

import data.klaud.plan.turn

_usual := {
	"family": {"images": ["org/engine:1"], "runners": ["b200"], "published": "2026-11-01", "trial": {"points": 4, "baseline_points": 1}},
	"entry": {"resumes": false, "notes": [], "stale_days": 9},
	"limits": {"at_work": 3, "max_at_work": 5, "clusters": {}},
	"picked": [],
}

_rule(changes) := rule if {
	# regal ignore:with-outside-test-context
	rule := turn.verdict.rule with input as object.union(_usual, changes)
}

_pick(runner) := {"runners": [runner], "resumes": false}

test_picks_fill_the_places_that_are_left if {
	_rule({"picked": [_pick("b200")]}) == "pick"
	_rule({"picked": [_pick("b200"), _pick("h200")]}) == "at-work"
	_rule({"picked": [_pick("b200"), {"runners": [], "resumes": true}]}) == "pick"
	_rule({"limits": {"at_work": 5}, "entry": {"resumes": true}}) == "resume"
}

test_a_limited_cluster_gets_only_its_picks if {
	limits := {"clusters": {"b200": {"left": 1, "hold": {"rule": "cluster-limited"}}}}

	_rule({"limits": limits, "picked": [_pick("h200")]}) == "pick"
	_rule({"limits": limits, "picked": [_pick("b200")]}) == "cluster-limited"
}

test_unknown_capacity_allows_one_pick_and_none_allows_none if {
	_rule({"family": {"capacity": "none"}}) == "no-capacity"
	_rule({"family": {"capacity": "reserved"}}) == "no-capacity"
	_rule({"family": {"capacity": "unknown"}}) == "pick"
	_rule({"family": {"capacity": "unknown"}, "picked": [_pick("b200")]}) == "no-capacity"
}

test_a_pick_needs_a_trial_with_a_baseline if {
	turn.verdict.rule == "untried" with input as json.remove(_usual, ["family/trial"])
	turn.verdict.rule == "baseline-unknown" with input as json.remove(_usual, ["family/trial/baseline_points"])
	_rule({"family": {"trial": {"baseline_points": 0}}}) == "no-baseline"
	_rule({"family": {"trial": {"refusal": {"en": "no", "zh": "no"}}}}) == "refused"
}
