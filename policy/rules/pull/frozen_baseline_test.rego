package klaud.rules.pull.frozen_baseline_test

import data.klaud.rules.pull.frozen_baseline as rule

test_findings[baseline] if {
	some baseline, want in {"dashboard": 0, "frozen": 0, "unsealed": 1}

	count(rule.findings) == want with input.judged as [{"baseline": baseline}]
}
