package klaud.rules.setup.schema_drift_test

import data.klaud.rules.setup.schema_drift as rule

test_drift_comes_with_its_line if {
	problem := {"file": "a.yaml", "line": 2, "column": 3, "message": "unknown field", "help": "other advice"}
	found := rule.findings with input as {"drift": [{"problem": problem, "accepting": "#Config: a?: _", "count": 4}]}

	found == {{
		"text": "setup.drift", "file": "a.yaml", "line": 2, "column": 3,
		"values": {"problem": "unknown field", "count": 4, "line": "#Config: a?: _"},
	}}
}
