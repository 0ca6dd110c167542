package klaud.lifecycle.rules.retry_wait_test

import data.klaud.lifecycle.budget_fixtures_test as b
import data.klaud.lifecycle.fixtures_test as f

lost(class, minutes) := f.ended(f.opened, "failure", [object.union(f.failed_job(class), {"ended_at": b.ago(minutes)})])

test_verdict[name] if {
	some name, case in {
		"too soon": ["retry-wait wait", lost("infra", 14)],
		"after 15 minutes": ["retry-infra retry", lost("infra", 15)],
		"too soon for the second": ["retry-wait wait", f.after(lost("infra", 59), "retry", ["infra"])],
		"after an hour": ["retry-infra retry", f.after(lost("infra", 60), "retry", ["infra"])],
		"an unknown cause": ["retry-wait wait", lost("unknown", 1)],
		"a rerun is free at once": ["rerun-preempted rerun", lost("preempted", 1)],
		"no job says when it ended": ["retry-infra retry", f.failed(["infra"])],
	}

	[want, snapshot] := case
	f.verdict(snapshot) == want
}

test_a_later_retry_takes_the_last_wait if {
	third := f.after(lost("infra", 20), "retry", ["infra", "infra"])

	b.answer(third).proposals[0].until == "2026-03-10T12:40:00Z" with data.settings.lifecycle.retries.per_head as 3
}

test_no_waits_are_listed if {
	f.verdict(lost("infra", 0)) == "retry-infra retry" with data.settings.lifecycle.retries.wait_minutes as []
}
