package klaud.lifecycle.rules.no_capacity_test

import data.klaud.lifecycle.budget_fixtures_test as b
import data.klaud.lifecycle.fixtures_test as f

full := b.capacity(f.opened, "none")

doubt := b.capacity(f.opened, "unknown")

test_verdict[name] if {
	some name, case in {
		"a smoke run": ["no-capacity wait", full],
		"a sweep": ["no-capacity wait", b.capacity(f.entered, "none")],
		"a retry": ["no-capacity wait", b.capacity(f.failed(["infra"]), "none")],
		"a rerun": ["no-capacity wait", b.capacity(f.preempted, "none")],
		"full for almost a day": ["no-capacity wait", b.waited(full, [["full", 1439]])],
		"full for a day": ["no-capacity defer capacity-deferred", b.waited(full, [["full", 1440]])],
		"a sync does not start the count again": [
			"no-capacity defer capacity-deferred",
			f.note(b.waited(full, [["full", 1440]]), [f.record("sync", "start", {})]),
		],
		"a doubt does": ["no-capacity wait", b.waited(full, [["full", 2000], ["doubt", 900], ["full", 880]])],
		"so does a launch": ["no-capacity wait", f.note(b.waited(full, [["full", 2000]]), [f.record("smoke", "start", {})])],
		"and the scheduler's rerun": ["no-capacity wait", b.waited(b.capacity(f.preempted, "none"), [["full", 2000]])],
		"doubt": ["no-capacity wait", b.waited(doubt, [["doubt", 59]])],
		"doubt for an hour": ["smoke smoke", b.waited(doubt, [["doubt", 60]])],
		"doubt after a full day": ["no-capacity wait", b.waited(doubt, [["full", 2000]])],
		"doubts share their hour": ["smoke smoke", b.waited(doubt, [["doubt", 300], ["full", 280]])],
		"room at last": ["smoke smoke", b.waited(b.capacity(f.opened, "free"), [["full", 2000]])],
		"a repair takes no GPU": ["repair-memory repair", b.capacity(f.failed(["gpu-oom"]), "none")],
		"healthy work goes on": ["run-live wait", b.capacity(f.running, "none")],
	}

	[want, snapshot] := case
	f.verdict(snapshot) == want
}

test_a_wait_is_recorded_only_when_its_cause_changes[name] if {
	some name, case in {
		"the first look": [["full"], full],
		"a later look": [[], b.waited(full, [["full", 30]])],
		"doubt": [["doubt"], b.waited(doubt, [["full", 30]])],
	}

	[want, snapshot] := case
	[record.cause | some record in b.records(snapshot)] == want
}

test_a_wait_says_when_it_ends if {
	b.answer(b.waited(full, [["full", 60]])).proposals[0].until == "2026-03-11T11:00:00Z"
	b.answer(doubt).proposals[0].until == "2026-03-10T13:00:00Z"
}

test_doubt_delays_nothing_when_waits_cannot_be_recorded if {
	f.verdict(doubt) == "smoke smoke" with data.settings.lifecycle.actions as ["smoke"]
}

test_a_deferral_names_the_cluster_and_what_is_left if {
	old_smoke := {"runs": [object.union(f.entered.runs[0], {"started": b.ago(3000)})]}
	deferral := b.answer(b.waited(b.capacity(object.union(f.entered, old_smoke), "none"), [["full", 1500]])).proposals[0]

	deferral.text == "lifecycle.deferred.full.sweep"
	deferral.values == {"cluster": "cluster:h200", "hours": 25}
}
