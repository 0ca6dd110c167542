package klaud.lifecycle.rules.gpu_hours_spent_test

import data.klaud.lifecycle.budget_fixtures_test as b
import data.klaud.lifecycle.fixtures_test as f

smoked(base, hours) := object.union(base, {"runs": array.concat(
	[f.run(1, "smoke", "start", "success", [b.took("TP8 c1", "success", hours * 60)])],
	array.slice(base.runs, 1, 2),
)})

test_verdict[name] if {
	some name, case in {
		"hours are left": ["sweep sweep", b.planned(smoked(f.entered, 47))],
		"all are spent": ["gpu-hours-spent escalate escalated", b.planned(smoked(f.entered, 48))],
		"before waiting for room": ["gpu-hours-spent escalate escalated", b.capacity(b.planned(smoked(f.entered, 48)), "none")],
		"a commit takes no GPU": ["changelog changelog", b.planned(smoked(f.smoked, 48))],
		"a green sweep is not wasted": ["ready ready validated", b.planned(smoked(f.swept, 48))],
		"the planned points are unknown": ["sweep sweep", smoked(f.entered, 48)],
	}

	[want, snapshot] := case
	f.verdict(snapshot) == want
}

test_records_keep_the_count_for_a_glance if {
	snapshot := b.planned(smoked(f.entered, 2))
	glance := object.remove(f.note(snapshot, b.records(snapshot)), ["evidence"])

	object.filter(b.answer(glance).budget, ["gpu_hours", "max_gpu_hours"]) == {"gpu_hours": 16, "max_gpu_hours": 384}
}

test_the_count_does_not_make_a_record_new if {
	snapshot := b.planned(smoked(f.smoked, 2))

	count(b.records(snapshot)) == 1
	b.records(f.note(snapshot, b.records(snapshot))) == []
}
