package klaud.rules.check.stacked_test

import data.klaud.lib.given_test as given
import data.klaud.rules.check.stacked as rule

test_findings[name] if {
	some name, case in {
		"not stacked": [given.change({}), []],
		"assumed": [_stacked({"assumed": true}), [["stacked.assumed", "notice"]]],
		"confirmed": [_stacked({}), [["stacked.confirmed", "notice"]]],
		"refused": [_stacked({"head": "", "fault": "closed"}), [["stacked.closed", "error"]]],
		"without a pull request": [object.remove(_stacked({"fault": "behind"}), ["pull"]), [["stacked.behind", "warning"]]],
	}

	got := rule.findings with input as case[0]
	[[finding.text, finding.at_most] | some finding in got] == case[1]
}

_stacked(fields) := given.change({"stack": object.union({"parent": 3, "head": "0123456789", "assumed": false}, fields)})
