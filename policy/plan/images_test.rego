package klaud.plan_test

import data.klaud.plan

_dated(between, newest) := {"registries": _built({"v0.30.0": between, "v0.31.0": newest})}

test_a_young_image_gives_way_to_the_next_newest if {
	_fates(_dated("2026-11-01T00:00:00Z", "2026-11-09T12:00:00Z"))[0] == _new
	_fates(_dated("2026-11-01T00:00:00Z", "2026-11-09T12:00:01Z"))[0] == _between
	_fates(_dated("2026-11-10T00:00:00Z", "2026-11-10T01:00:00Z"))[0] == "image-too-young"
}

test_an_unknown_age_is_named_and_blocks_only_by_a_setting if {
	_ranking(_dated(null, null)).queue[0].notes == [{"text": "plan.note.age-unknown"}]
	_fates(_dated(null, null))[0] == "image-age-unknown" with data.settings.plan.images.pick_unknown_age as false
}

test_a_silent_registry_is_doubt_and_not_up_to_date if {
	silent := {"registries": object.union(_registries({}), {"repositories": {"vllm/vllm-openai": {"tags": [], "error": "HTTP 503"}}})}

	[_fates(silent)[0], count(_ranking(silent).doubts)] == ["image-unknown", 1]

	current := {"registries": object.union(_registries({}), {"repositories": {"vllm/vllm-openai": {"tags": ["v0.29.0"]}}})}

	[_fates(current)[0], count(_ranking(current).doubts)] == ["no-newer-image", 0]
}

_after_vanished(published) := _fates({
	"families": [_family("a", {"images": ["vllm/vllm-openai:nightly-aaaaaaa"], "published": published})],
	"registries": {
		"now": "2026-11-10T12:00:00Z",
		"wants": [{"image": "vllm/vllm-openai:nightly-aaaaaaa", "architectures": ["amd64"]}],
		"repositories": {"vllm/vllm-openai": {
			"tags": ["nightly-bbbbbbb"],
			"builds": {"nightly-bbbbbbb": {"architectures": ["amd64"], "date": "2026-11-05T00:00:00Z"}},
		}},
	},
})[0]

test_a_vanished_nightly_moves_only_to_one_after_its_results if {
	_after_vanished("2026-11-04") == "vllm/vllm-openai:nightly-bbbbbbb"
	_after_vanished("2026-11-05") == "no-newer-image"
}

test_the_registries_are_asked_for_the_newest_image_and_past_each_hold if {
	fleet := _fleet({
		"families": [_family("a", {}), _family("b", {}), _family("c", {"agentx": false, "images": ["org/other:1.0.0"]})],
		"candidates": [_closed(1, "a", "aborted", {})],
	})

	[[want.image, want.pass_over] | some want in plan.request.wants] == [[_old, []], [_old, [_new]]] with input as fleet
}
