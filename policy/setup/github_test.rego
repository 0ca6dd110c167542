package klaud.setup_test

import data.klaud.setup

test_a_plan_without_rulesets_is_no_missing_permission if {
	failure := {"status": 403, "message": "Resource not accessible by integration"}
	setup.denied == {"pulls": "Pull requests"} with input as {"github": {"failures": {"pulls": failure, "rulesets": failure}}}
}
