package klaud.lifecycle.summary_test

import data.klaud.lifecycle.facts
import data.klaud.lifecycle.fixtures_test as f

test_it_gives_the_first_error_and_one_waiver_for_each_rule if {
	summary := facts.summary([object.union(f.error, {"message": "A `tick."}), f.error, {"rule": "results/accuracy"}])

	summary.suffix == ""
	summary.values.first == "A 'tick"
	summary.values.waivers == "`/klaud waive results/accuracy REASON`, `/klaud waive results/throughput REASON`"
}

test_it_offers_no_waiver_that_would_not_help[rule] if {
	some rule in ["policy/overlay", "lifecycle/check-fails"]

	facts.summary([f.error, {"rule": rule}]).suffix == ".unwaivable"
}

test_there_is_none_without_errors if not facts.summary([])
