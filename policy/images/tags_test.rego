package klaud.images.tags_test

import data.klaud.images.tags

_digest := concat("", ["sha256:", concat("", ["ab12" | some _ in numbers.range(1, 16)])])

test_reference_has_one_spelling_of_the_repository[image] if {
	some image, repository in {
		"nvcr.io#nvidia/trt:1.0.0": "nvcr.io/nvidia/trt",
		"docker.io#team/engine:v1": "team/engine",
		"localhost:5000/engine": "localhost:5000/engine",
		$"team/engine@{_digest}": "team/engine",
	}
	tags.reference(image).repository == repository
}

test_malformed[image] if {
	some image in ["TBD", "team/Engine:v1", "team/engine:", "team/engine:v1@sha256:ab12", "docker://team/engine", "a/b :v1"]
	not tags.reference(image)
}

test_same_ignores_spelling_and_digest if {
	tags.same("nvcr.io#a/b:1", $"nvcr.io/a/b:1@{_digest}")
	not tags.same("a/b:1", "a/b:2")
}

test_mutable[image] if {
	some image in ["a/b", "a/b:latest", "a/b:nightly", "a/b:nightly-aarch64", "a/b:cu130-nightly", "a/b:dev-cu13"]
	tags.mutable(image)
	not tags.mutable($"{image}@{_digest}")
}

test_fixed[image] if {
	some image in ["a/b:v1.0.0", "a/b:nightly-0123abc", "a/b:nightly_202601020304", "a/b:glm5-hopper"]
	not tags.mutable(image)
}

test_versions_in_order if {
	versions := ["1.9.0", "1.10.0.dev1", "1.10.0rc2", "1.10.0rc2.post1", "1.10.0rc10.dev09", "1.10.0rc10", "1.10.0"]
	ranks := [tags.rank("version", text) | some text in array.concat(versions, ["1.10.0.post1", "1.10.0.1"])]
	ranks == sort({rank | some rank in ranks})
}

test_older[name] if {
	some name, [image, other] in {
		"by number": ["a/b:v0.5.6", "a/b:v0.5.12"],
		"in another variant": ["a/b:v1.0.0-cu129", "a/b:v1.1.0-cu130"],
		"in the engine's other repository": ["rocm/sgl-dev:v0.5.8-rocm720-20260219", "lmsysorg/sglang:v0.5.10-rocm720"],
		"by day": ["a/b:nightly-dev-20260101-0123abcd", "a/b:nightly-dev-20260102-0000abcd"],
		"by serial number": ["nvcr.io/nvidia/ai-dynamo/x:1.3.0-dev.2", "nvcr.io/nvidia/ai-dynamo/x:1.3.0-dev.10"],
	}
	tags.older(image, other)
	not tags.older(other, image)
}

test_no_proof_either_way[name] if {
	some name, [image, other] in {
		"two engines": ["a/b:v1.0.0", "a/c:v2.0.0"],
		"release and nightly": ["a/b:v1.0.0", "a/b:nightly-dev-20260102-0000abcd"],
		"commits": ["a/b:nightly-0123abc", "a/b:nightly-fedcba9"],
		"version against date": ["a/b:v1.0.0-20260102", "a/b:v1.1.0-20260101"],
		"a daily build and its release": ["a/b:v1.0.0rc0-20260415", "a/b:v1.0.0"],
		"a day and a time on it": ["a/b:nightly_20260102", "a/b:nightly_202601020304"],
		"two models": ["nvcr.io/nvidia/ai-dynamo/x:1.3.0-m-dev.1", "nvcr.io/nvidia/ai-dynamo/x:1.3.0-dev.5"],
	}
	not tags.older(image, other)
	not tags.older(other, image)
}

test_a_grammar_for_the_repository_comes_first if {
	own := {"channel": "own", "tag": `v{number}\.0\.0`, "repositories": ["a/*"]}
	settings := object.union(data.settings.images, {"grammars": {"zz": own}})
	channels := [channel |
		some image in ["a/b:v1.0.0", "c/d:v1.0.0"]
		channel := tags.parse(tags.reference(image)).grammar.channel with data.settings.images as settings
	]
	channels == ["own", "release"]
}
