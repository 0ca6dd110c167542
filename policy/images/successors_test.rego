package klaud.images.successors_test

import data.klaud.images.advice
import data.klaud.images.fixtures_test as fixtures

_candidates := [candidate.image | some candidate in advice.answers[0].candidates]

test_newest_first_pinned_and_built_for_the_cluster if {
	seen := fixtures.seen(
		"v1.0.0", {
			"v0.9.0": fixtures.built("09"),
			"v1.2.0": fixtures.built("05"),
			"v1.10.0": object.union(fixtures.built("01"), {"digest": "sha256:1"}),
			"v1.11.0": {"architectures": ["amd64"]},
			"v1.12.0": {"missing": true},
		},
		[],
	)
	_candidates == ["a/b:v1.10.0@sha256:1", "a/b:v1.2.0"] with input.registries as seen
}

test_commits_are_ordered_by_date if {
	seen := fixtures.seen(
		"nightly-ccccccc", {
			"nightly-aaaaaaa": fixtures.built("04"),
			"nightly-bbbbbbb": fixtures.built("03"),
			"nightly-ccccccc": fixtures.built("02"),
			"nightly-ddddddd": fixtures.built("02"),
			"nightly-eeeeeee": fixtures.built("01"),
		},
		[],
	)
	_candidates == ["a/b:nightly-aaaaaaa", "a/b:nightly-bbbbbbb"] with input.registries as seen
}

test_a_development_build_moves_to_a_release_and_not_the_reverse if {
	builds := {"1.0.0rc2": fixtures.built("01"), "1.0.0rc3.dev5": fixtures.built("02")}
	_candidates == ["a/b:1.0.0rc2"]
		with input.registries as fixtures.seen("1.0.0rc1", builds, [])
	_candidates == ["a/b:1.0.0rc3.dev5", "a/b:1.0.0rc2"]
		with input.registries as fixtures.seen("1.0.0rc2.dev1", builds, [])
}
