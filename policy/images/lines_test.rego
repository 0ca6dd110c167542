package klaud.images.lines_test

import data.klaud.images.fixtures_test as fixtures
import data.klaud.images.lines

test_a_line_keeps_its_variant_and_is_sorted_by_number if {
	seen := fixtures.seen("v1.9.0-cu13.0", {}, ["v1.10.0-cu13.0", "v1.9.0-cu13.0", "v2.0.0", "v2.0.0-cu1300", "latest"])
	members := lines.members with input.registries as seen
	[tag | some line in members; some [_, _, tag] in line] == ["v1.10.0-cu13.0", "v1.9.0-cu13.0"]
}

test_ended[name] if {
	some name, [own, other, want] in {
		"a later release": ["v1.0.0-cu130", "v1.1.0", ["1.1.0"]],
		"only a post-release": ["v1.0.0-cu130", "v1.0.0.post1", []],
		"a fortnight of nightlies": ["nightly-cu12-20260101-0123abc", "nightly-cu13-20260115-0123abc", ["20260115"]],
		"a few days of them": ["nightly-cu12-20260101-0123abc", "nightly-cu13-20260114-0123abc", []],
	}
	ended := lines.ended with input.registries as fixtures.seen(own, {}, [own, other])
	[later | some later in ended] == want
}

test_a_day_that_does_not_exist_is_no_error if lines.day("202602311200") == "2026-03-03T00:00:00Z"
