package klaud.images.advice_test

import data.klaud.images.advice
import data.klaud.images.fixtures_test as fixtures

_intel := {"architectures": ["amd64"]}

_failed := {"error": "429"}

test_reason[name] if {
	some name, [tag, builds, others, want] in {
		"newer": ["v1.0.0", {"v1.1.0": fixtures.built("01")}, ["v1.0.0"], "newer"],
		"the last of its line": ["v1.0.0", {"v1.1.0": fixtures.built("01")}, ["v2.0.0-cu130"], "newer-ended"],
		"up to date": ["v1.0.0", {}, ["v0.9.0", "v1.0.0"], "up-to-date"],
		"ended": ["v1.0.0", {}, ["v1.0.0", "v1.1.0-cu130"], "ended"],
		"no build": ["v1.0.0", {"v1.1.0": _intel}, ["v1.0.0"], "no-build"],
		"a release has gone": ["v1.0.0", {}, ["v0.9.0"], "vanished-last"],
		"a nightly has gone": ["nightly-aaaaaaa", {"nightly-bbbbbbb": fixtures.built("02")}, [], "vanished"],
		"the newest is unread": ["v1.0.0", {"v1.1.0": fixtures.built("01"), "v1.2.0": _failed}, [], "unread"],
		"an older one is unread": ["v1.0.0", {"v1.1.0": _failed, "v1.2.0": fixtures.built("01")}, [], "newer"],
		"the newest was not asked for": ["v1.0.0", {"v1.1.0": {"missing": true}}, ["v1.0.0", "v1.2.0"], "unasked-tag"],
		"a later tag is only listed": ["v1.0.0", {"v1.1.0": {"missing": true}}, ["v1.0.0"], "unserved"],
		"no date of its own": ["nightly-aaaaaaa", {"nightly-aaaaaaa": _intel}, [], "undated"],
		"no date of another": ["nightly-aaaaaaa", {"nightly-aaaaaaa": fixtures.built("01")}, ["nightly-bbbbbbb"], "undated"],
		"a one-off": ["glm5-hopper", {}, [], "no-order"],
		"a moving tag": ["latest", {}, [], "mutable"],
	}
	answers := advice.answers with input.registries as fixtures.seen(tag, builds, others)
	answers[0].text == $"images.{want}"
}

test_a_registry_that_does_not_answer_is_unknown if {
	seen := object.union(fixtures.seen("v1.0.0", {}, []), {"repositories": {"a/b": {"error": "503"}}})
	answers := advice.answers with input.registries as seen
	[answers[0].status, answers[0].values] == ["unknown", {"error": "503"}]
}

test_a_manual_repository_has_no_order if {
	answer := advice.about("ghcr.io/tile-ai/tilert:0.1.5", []) with input.registries as fixtures.seen("v1.0.0", {}, [])
	[answer.status, answer.text] == ["no-order", "images.manual"]
}
