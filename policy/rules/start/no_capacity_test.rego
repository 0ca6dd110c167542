package klaud.rules.start.no_capacity_test

import data.klaud.rules.start.no_capacity as rule

test_only_a_full_cluster_refuses[name] if {
	some name, [capacity, resumed, severity, want] in {
		"full": ["none", false, "error", 1],
		"free": ["free", false, "error", 0],
		"in doubt": ["unknown", false, "error", 0],
		"resumed": ["none", true, "error", 0],
		"the lifecycle's rule is off": ["none", false, "off", 0],
	}

	count(rule.findings) == want with input as {"capacity": capacity, "resumed": resumed, "runners": ["h200"]}
		with data.settings.rules as {"lifecycle/no-capacity": {"severity": severity}}
}
