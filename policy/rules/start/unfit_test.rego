package klaud.rules.start.unfit_test

import data.klaud.rules.start.unfit as rule

test_a_problem_is_quoted if [finding.values.problem | some finding in rule.findings] == ["no such key"] with input.problem as "no such key"

test_no_problem_no_finding if count(rule.findings) == 0 with input as {}
