package klaud.lifecycle.rules.job_hung_test

import data.klaud.lifecycle.budget_fixtures_test as b
import data.klaud.lifecycle.fixtures_test as f

live(jobs) := f.ended(f.opened, "", jobs)

passed(minutes) := b.took("agentic / c1", "success", minutes)

slow(minutes) := b.running("agentic / c8", minutes)

test_verdict[name] if {
	some name, case in {
		"three times as long": ["job-hung cancel", [passed(40), slow(120)]],
		"not quite": ["run-live wait", [passed(40), slow(119)]],
		"only an hour longer": ["run-live wait", [passed(10), slow(70)]],
		"the slowest sibling counts": ["run-live wait", [passed(10), passed(90), slow(200)]],
		"a quick failure is no measure": ["run-live wait", [b.took("agentic / c1", "failure", 5), slow(200)]],
		"nor is an eval": ["run-live wait", [b.took("agentic / c1 | eval-only", "success", 5), slow(200)]],
		"nor another matrix": ["run-live wait", [b.took("canary / c1", "success", 5), slow(200)]],
		"one quick job among slow ones": ["run-live wait", [passed(10), slow(200), slow(201)]],
		"a healthy job would be lost": ["run-live wait", [passed(40), passed(40), slow(200), slow(30)]],
		"a queued job loses nothing": ["job-hung cancel", [passed(40), slow(200), f.job("", false)]],
		"a sibling from an earlier attempt": ["job-hung cancel", [object.union(passed(40), {"copied": true}), slow(200)]],
	}

	[want, jobs] := case
	f.verdict(live(jobs)) == want
}

test_the_jobs_are_recorded_once_before_the_cancel if {
	snapshot := live([passed(40), slow(200)])

	[step.do | some step in b.answer(snapshot).steps] == ["record", "cancel"]
	b.records(snapshot)[0].jobs == [200]
	b.answer(f.note(snapshot, b.records(snapshot))).steps == [{"do": "cancel", "run": 1}]
}
