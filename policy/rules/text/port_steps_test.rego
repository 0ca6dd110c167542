package klaud.rules.text.port_steps_test

import data.klaud.lib.given_test as given
import data.klaud.rules.text.port_steps as rule

test_missing_steps[name] if {
	some name, case in {
		"all four": ["power_model/rack.py", _steps, []],
		"no pin": ["power_model/rack.py", replace(_steps, "Pin", "Note"), [1]],
		"only a link": ["power_model/rack.py", "See SemiAnalysisAI/InferenceX-app#12.", [3]],
		"in a template's comment": ["power_model/rack.py", sprintf("<!-- %s -->", [_steps]), [4]],
		"a page": ["power_model/README.md", "", []],
		"another folder": ["docs/power_model/rack.py", "", []],
	}

	got := rule.findings with input as given.change({"files": [{"path": case[0], "status": "modified"}], "pull": {"body": case[1]}})
	[count(finding.values.steps) | some finding in got] == case[2]
}

_steps := `1. Merge this first.
2. https://github.com/SemiAnalysisAI/InferenceX-app/pull/12 follows.
3. Pin the commit.
4. Refresh the manifest and the fixture.`
