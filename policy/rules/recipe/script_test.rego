package klaud.rules.recipe.script_test

import data.klaud.lib.given_recipes_test as given
import data.klaud.rules.recipe.script as rule

test_syntax[name] if {
	some name, case in {
		"parses": [{"shell": {}}, []],
		"Bash refuses it": [_broken(true), ["error"]],
		"perhaps only the parser": [_broken(false), ["warning"]],
		"broken before": [object.union(_broken(true), {"base": _broken(false)}), []],
	}

	got := rule.findings with input as {"contents": {"a.sh": case[0]}}
	[finding.at_most | some finding in got] == case[1]
}

test_line_endings[name] if {
	some name, case in {
		"LF": [{"text": "a\nb\n"}, []],
		"a new file": [{"text": "a\r\nb\r\n"}, [1]],
		"one line": [{"text": "a\nb\r\n", "base": {"text": "a\n"}}, [2]],
		"as on the base": [{"text": "a\r\nb\r\n", "base": {"text": "a\r\n"}}, []],
	}

	got := rule.findings with input as {"contents": {"a.sh": object.union({"shell": {}}, case[0])}}
	[finding.line | some finding in got] == case[1]
}

test_missing if {
	present := given.side({}, {})
	missing := object.union(present, {"missing_scripts": [{"row": ["0"], "tried": ["a.sh"]}, {"row": ["1"], "tried": ["a.sh"]}]})

	got := rule.findings with input as given.edited(present, missing)
	[[finding.path, finding.at_most] | some finding in got] == [[["a", "0"], "warning"]]
	count(rule.findings) == 1 with input as given.created(missing)
	count(rule.findings) == 0 with input as given.edited(missing, missing)
}

_broken(certain) := {"shell": {"error": {"line": 2, "column": 1, "message": "m", "certain": certain}}}
