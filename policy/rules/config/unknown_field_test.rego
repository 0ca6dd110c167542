package klaud.rules.config.unknown_field_test

import data.klaud.lib.given_test as given
import data.klaud.rules.config.unknown_field as rule

test_findings[name] if {
	some name, case in {
		"alone": [_beside("README.md"), ["problem!"]],
		"root validator": [_beside("utils/matrix_logic/validation.py"), ["problem"]],
		"newer validator": [_beside("inferencex-e2e/infx/matrix/validation.py"), ["problem"]],
		"the validator's test": [_beside("inferencex-e2e/infx/matrix/test_validation.py"), ["problem!"]],
		"a helper of tests": [_beside("infx/tests/matrix/validation.py"), ["problem!"]],
		"schema overlay": [_beside(".klaud-policy/fields.cue"), ["problem"]],
		"a test of the schema overlay": [_beside(".klaud-policy/fields_test.cue"), ["problem!"]],
		"deleted validator": [_with_file("utils/matrix_logic/validation.py", "deleted"), ["problem!"]],
		"other overlay file": [_beside(".klaud-policy/settings.yaml"), ["problem!"]],
		"unrelated validator": [_beside("docs/validation.py"), ["problem!"]],
	}

	got := rule.findings with input as given.change(case[0])
	given.summary(got) == case[1]
}

_beside(path) := _with_file(path, "modified")

_with_file(path, status) := {
	"problems": [given.problem("config/unknown-field", {})],
	"files": [{"path": path, "status": status}],
}
