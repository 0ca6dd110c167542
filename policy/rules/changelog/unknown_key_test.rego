package klaud.rules.changelog.unknown_key_test

import data.klaud.lib.given_test as given
import data.klaud.rules.changelog.unknown_key as rule

test_findings[name] if {
	some name, case in {
		"matches": [_naming({}, given.key("a*", [], ["ab"])), []],
		"matches nothing": [_naming({}, _unknown), ["changelog.unknown-key!"]],
		"misspelt": [_naming({}, object.union(_unknown, {"nearest": "a"})), ["changelog.misspelt-key!"]],
		"removed": [_naming({}, _removed), ["changelog.removed-key!"]],
		"retired": [_naming({"retired": true}, _removed), []],
		"retired beside others": [_naming({}, object.union(_removed, {"field": "retired-keys"})), []],
		"retired but kept": [_naming({"retired": true}, given.key("a", ["a"], ["a"])), ["changelog.not-retired!"]],
		"retired and never there": [_naming({"retired": true}, _unknown), ["changelog.not-retired!"]],
		"in an unreadable master": [object.union(_naming({}, _unknown), {"configs_known": false, "unjudged_keys": ["b"]}), []],
		"not in that one either": [object.union(_naming({}, _unknown), {"configs_known": false}), ["changelog.unknown-key!"]],
	}

	got := rule.findings with input as given.change(case[0])
	given.summary(got) == case[1]
}

_unknown := given.key("b", [], [])

_removed := given.key("a", ["a"], [])

_naming(fields, key) := {"changelog": {"added": [object.union(given.entry(fields), {"keys": [key]})]}}
