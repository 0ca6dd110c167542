package klaud.rules.start.capacity_unknown_test

import data.klaud.rules.start.capacity_unknown as rule

test_only_doubt_is_named[capacity] if {
	some capacity, want in {"unknown": 1, "free": 0, "none": 0}

	count(rule.findings) == want with input as {"capacity": capacity, "runners": ["h200"]}
}
