package klaud.images.bump_test

import data.klaud.images.bump

_start(old, new) := {"image": new, "configs": [{"image": old}]}

test_both_sides_are_described if {
	changes := bump.changes with input as {
		"image": "a/b:v1.1.0-cu130",
		"configs": [{"image": "a/b:v1.0.0-rocm720-20260102"}, {"image": "a/b:v1.0.0-rocm720-20260102"}],
		"registries": {"repositories": {"a/b": {"builds": {"v1.1.0-cu130": {"date": "2026-03-04T05:06:07Z"}}}}},
	}
	changes == [{
		"old": {"version": "1.0.0 20260102", "date": "2026-01-02", "toolchain": "rocm720"},
		"new": {"version": "1.1.0", "date": "2026-03-04", "toolchain": "cu130"},
		"comparison": "",
	}]
}

test_a_one_off_is_its_tag if {
	bump.changes[0].old == {"version": "glm5", "date": "", "toolchain": ""} with input as _start("a/b:glm5", "a/b:v1.0.0")
}

test_comparison[name] if {
	some name, [old, new, want] in {
		"releases": ["v0.5.9", "v0.5.10.post1-cu130", "v0.5.9...v0.5.10.post1"],
		"a nightly and a release": ["nightly-dev-20260102-0123abcd", "v0.6.0", "0123abcd...v0.6.0"],
		"one release": ["v0.5.9-cu129", "v0.5.9-cu130", ""],
		"daily builds": ["v0.5.9-20260101", "v0.6.0-20260301", ""],
		"a one-off": ["glm5", "v0.6.0", ""],
	}
	link := bump.changes[0].comparison with input as _start($"lmsysorg/sglang:{old}", $"lmsysorg/sglang:{new}")
	trim_prefix(link, "https://github.com/sgl-project/sglang/compare/") == want
}

test_two_engines_have_no_comparison if {
	bump.changes[0].comparison == "" with input as _start("lmsysorg/sglang:v0.5.9", "vllm/vllm-openai:v0.6.0")
}
