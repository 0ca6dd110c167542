package klaud.rules.changelog.schema_test

import data.klaud.lib.given_test as given
import data.klaud.rules.changelog.schema as rule

test_findings[name] if {
	some name, case in {
		"a problem": [{"problems": [given.problem("changelog/schema", {})]}, ["problem!"]],
		"video not selected": [_video({}), ["changelog.video-not-selected!"]],
		"video selected": [_video({"scenario-type": ["video-generation"]}), []],
		"no video": [{"changelog": {"added": [given.entry({})]}, "configs": {"a": given.created(given.plain)}}, []],
	}

	got := rule.findings with input as given.change(case[0])
	given.summary(got) == case[1]
}

_video(fields) := {
	"changelog": {"added": [given.entry(fields)]},
	"configs": {"a": {"head": {"value": {"scenarios": {"video-generation": [{}]}}}}},
}
