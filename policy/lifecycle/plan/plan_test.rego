package klaud.lifecycle.plan_test

import data.klaud.lifecycle.fixtures_test as f

failed_sweep := object.union(f.swept, {"runs": [f.run(2, "sweep", "entry", "failure", [f.failed_job("gpu-oom")])]})

conflicted := object.union(f.swept, {"evidence": {"main": {"conflicts": ["perf-changelog.yaml"]}}})

voided := object.union(f.swept, {"evidence": {"main": {"changes_inputs": true}}})

parked := object.union(f.label(f.running, "klaud-parked"), {"reports": [{"run": 1, "attempt": 1, "status": "running"}]})

test_order_of_steps[name] if {
	some name, case in {
		"a launch is recorded first": ["record dispatch", f.opened],
		"so is a retry": ["report record rerun", f.failed(["infra"])],
		"a first wait reports": ["report status", f.running],
		"a later wait writes nothing": ["", parked],
		"the label comes off before a repair": ["report status unlabel record commit", failed_sweep],
		"and before a sync that voids the sweep": ["report status unlabel record commit", voided],
		"but not before one that keeps it": ["report status record commit", conflicted],
		"a regression keeps the label": ["report evidence status record", f.regressed],
		"ready": ["report ready use outcome status release record", f.swept],
		"a cleanup cancels, then waits": ["record cleanup cancel", f.label(f.running, "klaud-abort")],
		"and closes once runs have ended": [
			"report record cleanup close delete-branch outcome status release record",
			f.failed(["readiness"]),
		],
		"a handoff writes nothing": ["", f.label(f.swept, "klaud-handoff")],
		"a refused label is left out": ["report", f.note(f.running, [f.record("wait", "start", {"refused": "status"})])],
	}

	[want, snapshot] := case
	concat(" ", [step.do | some step in f.steps(snapshot)]) == want
}

test_a_cleanup_waits_for_a_dispatch_that_may_be_lagging if {
	dispatched := f.note(f.opened, [f.record("smoke", "start", {"time": f.now})])

	[step.do | some step in f.steps(f.label(dispatched, "klaud-abort"))] == ["record", "cleanup"]
}

test_knob_moves[name] if {
	some name, case in {
		"down": ["gpu-oom", [0.94, 0.9, 0.93, 0.92, 1], [0.9, 0.85, 0.9, 0.85, 0.95]],
		"up": ["kv-cache-too-small", [0.8, 0.82, 0.83, 0.875, 0.92], [0.85, 0.85, 0.9, 0.95, 0.95]],
		"a value at the top stays": ["kv-cache-too-small", [0.95, 0.85], [0.9]],
	}

	[class, values, want] := case
	steps := f.steps(object.union(f.failed([class]), f.knobs(values)))
	[move.to | some step in steps; some move in step.knobs] == want
}

test_only_a_sync_that_keeps_a_sweep_skips_one[name] if {
	some name, case in {
		"kept": ["Merge main into klaud/auto-a-b [skip-sweep]", conflicted],
		"voided": ["Merge main into klaud/auto-a-b", voided],
		"none has run": ["Merge main into klaud/auto-a-b", object.union(conflicted, {"runs": f.entered.runs})],
	}

	[want, snapshot] := case
	[step.message | some step in f.steps(snapshot)] == [want]
}

test_the_smoke_run_names_the_commit_that_it_measures if {
	inputs := f.steps(f.opened)[1].inputs

	inputs.ref == "start"
	inputs["test-name"] == "klaud-policy-a-b-start"
}

test_the_entry_names_the_tag if {
	[step.entry.description | some step in f.steps(f.smoked)] == ["Update the image from the previous version to v2."]
}
