package klaud.images.questions_test

import data.klaud.images.advice
import data.klaud.images.fixtures_test as fixtures

_paid contains [question.name, question.depth] if {
	some question in advice.questions
	question.depth != "free"
}

_after(newest) := fixtures.seen("v1.0.0", {"v1.3.0": newest}, ["v1.0.0", "v1.1.0", "v1.2.0"])

test_only_the_newest_is_asked_for if {
	_paid == {["v1.2.0", "platforms"]} with input.registries as fixtures.seen("v1.0.0", {}, ["v1.1.0", "v1.2.0"])
}

test_the_search_ends[name] if {
	some name, newest in {"at a usable build": fixtures.built("01"), "at a failure": {"error": "429"}}
	_paid == set() with input.registries as _after(newest)
}

test_it_goes_past_another_architecture if {
	_paid == {["v1.2.0", "platforms"]} with input.registries as _after({"architectures": ["amd64"]})
}

test_it_goes_past_a_young_image if {
	_paid == set() with input.registries as object.union(_after(fixtures.built("09")), {"min_age_hours": 24})
	_paid == {["v1.2.0", "date"]} with input.registries as object.union(_after(fixtures.built("09")), {"min_age_hours": 25})
}

test_it_goes_past_a_held_image if {
	wants := [{"image": "a/b:v1.0.0", "architectures": [], "pass_over": ["docker.io#a/b:v1.3.0"]}]
	_paid == {["v1.2.0", "platforms"]} with input.registries as object.union(_after(fixtures.built("01")), {"wants": wants})
}

test_commits_need_every_date if {
	seen := fixtures.seen("nightly-aaaaaaa", {}, ["nightly-aaaaaaa", "nightly-bbbbbbb", "v1.0.0"])
	_paid == {["nightly-aaaaaaa", "date"], ["nightly-bbbbbbb", "date"]} with input.registries as seen
}

test_a_vanished_nightly_needs_dates_only_for_a_plan if {
	seen := fixtures.seen("nightly-aaaaaaa", {}, ["nightly-bbbbbbb"])
	_paid == {["nightly-bbbbbbb", "date"]} with input.registries as seen
	_paid == set() with input.registries as object.union(seen, {"only_proven": true})
}

test_a_one_off_needs_no_listing if advice.repositories == set() with input.registries as fixtures.seen("glm5", {}, [])
