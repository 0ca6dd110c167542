package klaud.rules.setup.required_status_test

import data.klaud.rules.setup.required_status as rule
import data.klaud.setup_test as repo

test_either_kind_of_protection_counts[name] if {
	some name, [edits, want] in {
		"a ruleset": [[], set()],
		"protection": [[_checks("rulesets", []), _checks("protection", ["klaud-policy"])], set()],
		"only the job": [[_checks("rulesets", ["evaluate"])], {"setup.not-required"}],
		"rulesets unknown": [[repo.drop(["github", "rulesets"])], set()],
	}

	found := rule.findings with input as repo.edited(edits)
	repo.texts(found) == want
}

_checks(kind, names) := repo.put(["github", kind, "checks"], names)
