package klaud.rules.changelog.format_test

import data.klaud.lib.given_test as given
import data.klaud.rules.changelog.format as rule

test_findings[name] if {
	some name, case in {
		"well formed": [_bytes([], [given.entry({})]), []],
		"no final newline": [_bytes(["final-newline"], [given.entry({})]), ["changelog.final-newline!"]],
		"lines changed": [_bytes(["changed-line", "changed-line"], []), ["changelog.changed-line!"]],
		"separator": [_bytes(["separator"], [given.entry({})]), ["changelog.separator"]],
		"a lone comment": [_bytes([], []), ["changelog.no-entry!"]],
		"a repair": [{"changelog": {"changed": true, "repairs": true}}, []],
		"moved with the project": [object.union(_bytes([], []), {"base_layout": "root"}), []],
		"history explains it": [{"changelog": {"changed": true, "history": [given.old("removed", "")]}}, []],
	}

	got := rule.findings with input as given.change(case[0])
	given.summary(got) == case[1]
}

_bytes(kinds, added) := {"changelog": {
	"changed": true, "added": added,
	"deviations": [{"kind": kind, "line": 1, "text": ""} | some kind in kinds],
}}
