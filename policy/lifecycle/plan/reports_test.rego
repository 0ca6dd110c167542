package klaud.lifecycle.plan_test

import data.klaud.lifecycle.fixtures_test as f

test_whose_comment_is_written_over[name] if {
	some name, case in {
		"a preemption": [[2], "cancelled", f.after(f.smoked, "rerun", ["preempted", "preempted"])],
		"one that failed a job": [[2], "failed", f.after(f.smoked, "rerun", ["preempted", "preempted"])],
		"the scheduler's rerun": [[2], "running", f.at_attempt(f.running, 3)],
		"a retried failure keeps its own": [[], "failed", f.after(f.smoked, "retry", ["infra", "infra"])],
		"so does one that a person reran": [[], "failed", f.at_attempt(f.running, 3)],
		"the same attempt": [[], "running", f.at_attempt(f.preempted, 2)],
	}

	[want, status, snapshot] := case
	steps := f.steps(object.union(snapshot, {"reports": [{"run": 1, "attempt": 2, "status": status}]}))
	steps[0].do == "report"
	[step.report.replaces | some step in steps] == want
}

test_an_attempt_that_we_started_again_is_reported_when_it_ends if {
	steps := f.steps(f.after(f.running, "retry", ["infra"]))
	not "report" in {step.do | some step in steps}
}
