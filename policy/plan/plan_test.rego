package klaud.plan_test

_three := {
	"families": [
		_family("fresh", {"published": "2026-11-09"}),
		_family("stale", {"published": "2026-10-01"}),
		_family("stalest-but-busy", {"published": "2026-09-01", "runners": ["h200"]}),
	],
	"runners": {"cluster:b200-nv": {"state": "free", "idle_rank": 0}, "h200": {"state": "free", "idle_rank": 1}},
}

test_idle_clusters_come_first_and_then_the_stalest if {
	[[entry.family, entry.stale_days] | some entry in _ranking(_three).queue] == [[1, 40], [0, 1], [2, 70]]
}

test_the_order_is_a_setting if {
	[entry.family | some entry in _ranking(_three).queue] == [2, 1, 0] with data.settings.plan.order as ["stale"]
}
