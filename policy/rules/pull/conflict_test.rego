package klaud.rules.pull.conflict_test

import data.klaud.rules.pull.conflict as rule

test_each_conflicted_file_is_named[name] if {
	some name, files in {"clean": [], "conflicted": ["a.yaml", "b.yaml"]}

	got := rule.findings with input as {"base": "main", "conflicts": files}
	[finding.file | some finding in got] == files
}
