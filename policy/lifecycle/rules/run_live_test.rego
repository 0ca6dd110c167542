package klaud.lifecycle.rules.run_live_test

import data.klaud.lifecycle.fixtures_test as f

test_verdict[name] if {
	some name, case in {
		"a live run": ["run-live wait", f.running],
		"an ended run": ["changelog changelog", f.smoked],
		"a dispatch that may be lagging": [
			"run-live wait",
			f.note(f.opened, [f.record("smoke", "start", {"time": "2026-03-10T11:46:00Z"})]),
		],
		"the grace period is over": [
			"smoke smoke",
			f.note(f.opened, [f.record("smoke", "start", {"time": "2026-03-10T11:45:00Z"})]),
		],
		"the dispatch shows": [
			"changelog changelog",
			f.note(f.smoked, [f.record("smoke", "start", {"time": "2026-03-10T11:59:00Z"})]),
		],
		"a rerun that may be lagging": [
			"run-live wait",
			f.note(
				f.preempted,
				[f.record("rerun", "start", {"time": "2026-03-10T11:59:00Z", "run": 1, "attempt": 1})],
			),
		],
		"the rerun shows": [
			"rerun-preempted rerun",
			f.note(
				f.at_attempt(f.preempted, 2),
				[f.record("rerun", "start", {"time": "2026-03-10T11:59:00Z", "run": 1, "attempt": 1})],
			),
		],
		"a sweep that may be lagging": [
			"run-live wait",
			f.note(f.entered, [f.record("sweep", "entry", {"time": "2026-03-10T11:59:00Z"})]),
		],
		"the sweep shows": [
			"ready ready validated",
			f.note(f.swept, [f.record("sweep", "entry", {"time": "2026-03-10T11:59:00Z"})]),
		],
	}

	[want, snapshot] := case
	f.verdict(snapshot) == want
}
