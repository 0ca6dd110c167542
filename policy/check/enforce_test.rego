package klaud.check_test

import data.klaud.check

test_enforce[name] if {
	some name, [setting, reasons, want] in {
		"nothing is enforced": [{"severity": "error"}, ["recipe"], ["warning", ["recipe"]]],
		"its reason": [{"severity": "error", "enforce": ["recipe"]}, ["recipe"], ["error", []]],
		"one of two reasons": [{"severity": "error", "enforce": ["recipe"]}, ["recipe", "draft"], ["warning", ["recipe", "draft"]]],
		"no reason is given": [{"severity": "error", "enforce": ["recipe"]}, [], ["warning", ["other"]]],
		"other": [{"severity": "error", "enforce": ["other"]}, [], ["error", []]],
		"no higher than the rule": [{"severity": "notice", "enforce": ["recipe"]}, ["recipe"], ["notice", []]],
		"not lowered": [{"severity": "warning"}, ["recipe"], ["warning", []]],
	}

	finding := {"at_most": "warning", "lowered_by": reasons}
	got := check.reported with data.klaud.rules as {"demo": {"rule": {"findings": {finding}}}}
		with data.settings.rules as {"demo/rule": setting}

	[[one.severity, object.get(one, "lowered_by", [])] | some one in got] == [want]
}
