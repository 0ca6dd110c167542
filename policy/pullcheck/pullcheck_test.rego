package klaud.pullcheck_test

import data.klaud.pullcheck

sweep(id, current, live) := {"id": id, "head": "sha", "current": current, "live": live}

use(run, permission) := {"run": run, "by": "maintainer", "permission": permission}

ended := [sweep(3, true, false), sweep(2, false, false), sweep(1, false, false)]

running := [sweep(2, true, true), sweep(1, false, false)]

test_plan[name] if {
	some name, [sweeps, uses, order, waiting] in {
		"no sweep": [[], [], [], false],
		"newest first": [ended, [], [3, 2, 1], false],
		"the head's before a newer one of another": [[sweep(2, false, false), sweep(1, true, false)], [], [1, 2], false],
		"the head's is running": [running, [], [1], true],
		"an earlier head's is running": [[sweep(1, false, true)], [], [], false],
		"named": [ended, [use(1, "write")], [1, 3, 2], false],
		"named twice": [ended, [use(1, "write"), use(2, "admin")], [2, 3, 1], false],
		"named by a reader": [ended, [use(1, "read")], [3, 2, 1], false],
		"another pull request's is named": [ended, [use(9, "write")], [3, 2, 1], false],
		"named while another runs": [running, [use(1, "write")], [1], false],
		"named and running": [[sweep(1, false, true)], [use(1, "write")], [], true],
	}

	plan := pullcheck.plan with input as {"sweeps": sweeps, "uses": uses}
	[step.id | some step in plan.order] == order
	plan.waiting == waiting
}

test_a_named_sweep_takes_the_place_of_the_heads if {
	order := pullcheck.order with input as {"sweeps": ended, "uses": [use(1, "write")]}
	[step.id | some step in order; step.own] == [1]
}

test_the_bot_may_name_a_sweep if {
	pullcheck.may_use({"by": "updater[bot]", "permission": "none"}) with data.settings.lifecycle.bot as "updater[bot]"
	not pullcheck.may_use({"by": "other[bot]", "permission": "none"}) with data.settings.lifecycle.bot as "updater[bot]"
}

test_failed_rows_are_no_evidence_in_a_cancelled_sweep[conclusion] if {
	some conclusion, ignored in {"cancelled": 2, "failure": 0, "success": 0}

	sweeps := [object.union(sweep(1, true, false), {"conclusion": conclusion})]
	order := pullcheck.order with input as {"sweeps": sweeps, "uses": []}
	count(order[0].ignore) == ignored
}
