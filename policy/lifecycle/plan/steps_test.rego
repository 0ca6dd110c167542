package klaud.lifecycle.plan_test

import data.klaud.lifecycle.fixtures_test as f

entry(old, new) := [step.entry |
	some step in f.steps(object.union(f.smoked, {
		"candidate": {"image": new},
		"evidence": {"old_images": old, "scenarios": ["agentic-coding"]},
	}))
][0]

repeated(text, times) := concat("", [text | some _ in numbers.range(1, times)])

test_the_entry_names_both_versions[name] if {
	some name, case in {
		"tags": [["o/e:v1"], "o/e:v2@sha256:0", "v1 to v2"],
		"two old images": [["o/e:v0", "o/e:v1"], "o/e:v2", "v0 and v1 to v2"],
		"another repository": [["o/e:v1"], "p/e:v1", "o/e:v1 to p/e:v1"],
		"another digest": [
			[concat("", ["o/e:dev@sha256:", repeated("a", 64)])],
			concat("", ["o/e:dev@sha256:", repeated("b", 64)]),
			"dev@sha256:aaaaaaaaaaaa to dev@sha256:bbbbbbbbbbbb",
		],
		"long hashes": [
			[concat("", ["o/e:nightly-", repeated("a", 40)])],
			concat("", ["o/e:nightly-", repeated("b", 40)]),
			"nightly-aaaaaaaaaaaa to nightly-bbbbbbbbbbbb",
		],
	}

	[old, new, want] := case
	entry(old, new).description == sprintf("Update the image from %s.", [want])
}

test_the_longest_tags_fit if {
	count(entry([concat(":", ["o/e", repeated("x", 128)])], concat(":", ["o/e", repeated("y", 128)])).description) <= 120
}

test_the_entry_lists_its_link_and_scenarios if {
	got := entry([], "o/e:v2") with data.settings.repository.pull_url as "https://github.example/o/r/pull/"

	got.link == "https://github.example/o/r/pull/7"
	got.scenarios == ["agentic-coding"]
}
