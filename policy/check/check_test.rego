package klaud.check_test

import data.klaud.check

test_severity[name] if {
	some name, case in {
		"unset is an error": {"set": {}, "finding": {"message": "m"}, "want": ["error"]},
		"set": {"set": {"severity": "notice"}, "finding": {"message": "m"}, "want": ["notice"]},
		"off": {"set": {"severity": "off"}, "finding": {"message": "m"}, "want": []},
		"lowered": {"set": {"severity": "error"}, "finding": {"at_most": "warning"}, "want": ["warning"]},
		"never raised": {"set": {"severity": "notice"}, "finding": {"at_most": "warning"}, "want": ["notice"]},
	}

	got := check.findings with data.klaud.rules as {"demo": {"two_words": {"findings": {case.finding}}}}
		with data.settings.rules as {"demo/two-words": case.set}

	[finding.severity | some finding in got] == case.want
}

test_a_string_is_a_message if {
	got := check.findings with data.klaud.rules as {"demo": {"two_words": {"findings": {"no"}}}}

	got == {{"rule": "demo/two-words", "severity": "error", "message": "no"}}
}
