# METADATA
# description: Counts the jobs and GPUs that new changelog entries start, as upstream's generator does.
# schemas:
#   - input: schema.sweep_size
package klaud.sweep_size

import data.klaud.lib.groups
import data.klaud.lib.points
import data.klaud.matrix.evals

# METADATA
# description: For each runner label, its benchmark jobs and evals, and the GPUs of each kind.
# entrypoint: true
clusters := [counts |
	some cluster in sort({job.cluster | some job in array.concat(_benchmarks, _evals)})
	benchmarks := [row | some row in _benchmarks; row.cluster == cluster]
	evaluations := [eval | some eval in _evals; eval.cluster == cluster]
	counts := {
		"cluster": cluster,
		"jobs": sum([row.jobs | some row in benchmarks]),
		"job_gpus": sum([(row.jobs * row.gpus) | some row in benchmarks]),
		"evals": count(evaluations),
		"eval_gpus": sum([eval.gpus | some eval in evaluations]),
	}
]

_scenarios(entry) := object.get(entry.value, "scenario-type", data.settings.changelog.default_scenarios)

_has(entry, flags) if {
	some flag in flags
	entry.value[flag] == true
}

# Takes entries' indexes by precedence. Gives the first that selects each pair of a config and a scenario.
_first_to_select(order) := {group[0][1]: order[group[0][0]] |
	some group in groups.of([[selected, [rank, selected]] |
		some rank, i in order
		some scenario in _scenarios(input.entries[i])
		some key in input.entries[i].configs
		selected := [key, scenario]
	])
}

_benchmarked_by := _first_to_select([i |
	some i, entry in input.entries
	not _has(entry, ["evals-only", "all-evals"])
])

# OPA evaluates a rule with a variable key in quadratic time, and a comprehension in linear time.
# regal ignore:prefer-set-or-object-rule
_rows := {key: points.rows(config.head) | some key, config in input.configs}

_benchmarks := [{"cluster": _cluster(config.head), "jobs": jobs, "gpus": _gpus(item.row)} |
	some key, config in input.configs
	some n, item in _rows[key]
	_is_started(item)

	entry := input.entries[_benchmarked_by[[key, item.scenario]]]
	jobs := _jobs(config.head, item, _concurrencies(key, n, entry))
	jobs > 0
]

_is_started(item) if item.scenario != "fixed-seq-len"

_is_started(item) if object.filter(item.block, ["isl", "osl"]) in data.settings.sweep_size.lengths

# One job carries all the concurrencies of a video row, or of a multi-node row of fixed lengths.
_jobs(config, item, concurrencies) := count(concurrencies) if {
	item.scenario == "agentic-coding"
} else := count(concurrencies) if {
	item.scenario == "fixed-seq-len"
	not config.multinode
} else := min([1, count(concurrencies)])

_concurrencies(key, n, entry) := [conc | some [row, conc] in _appended[key]; row == n] if {
	_has(entry, ["append-only"])
} else := points.concurrencies(_rows[key][n].row)

# By config, the row and concurrency of each point that the base lacks. Only the first row that has a point runs it.
# regal ignore:prefer-set-or-object-rule
_appended := {key: [group[0] | some group in groups.of(added)] |
	some key, config in input.configs
	config.base
	old := {point | some item in points.rows(config.base); some point in _points_of(config.base, item)}
	added := [[point, [n, point[2]]] |
		some n, item in _rows[key]
		some point in _points_of(config.head, item)
		not point in old
	]
}

_points_of(config, item) := [[shape, object.get(item.row, "srt-recipe", ""), conc] |
	shape := points.shape_of(config, item)
	some conc in points.concurrencies(item.row)
]

# An entry with all-evals comes before the others.
_evaluated_by := _first_to_select(array.concat(
	[i | some i in _with_evals; _has(input.entries[i], ["all-evals"])],
	_with_evals,
))

_with_evals := [i | some i, entry in input.entries; not _has(entry, ["append-only", "no-evals"])]

# Upstream picks evals among the configs for which one entry runs the same scenarios.
_selections := groups.of([[[i, scenarios], [place, key, i, scenarios]] |
	some i, entry in input.entries
	some place, key in entry.configs
	scenarios := {scenario | some scenario in _scenarios(entry); _evaluated_by[[key, scenario]] == i}
])

_evals := [{"cluster": _cluster(eval.point), "gpus": _gpus(eval.point)} |
	some selection in _selections
	[_, _, i, scenarios] := selection[0]
	eligible := [object.union(shape, {"conc": conc}) |
		some [_, key, _, _] in selection
		some item in _rows[key]
		item.scenario in scenarios
		_may_be_evaluated(item)
		shape := points.shape_of(input.configs[key].head, item)
		some conc in points.concurrencies(item.row)
	]

	some eval in _picked(eligible, input.entries[i])
	not _prefill_ep_is_too_low(eval.point, input.entries[i])
]

_prefill_ep_is_too_low(point, entry) if {
	is_number(entry.value["eval-min-prefill-ep"])
	some role in ["prefill", "worker"]
	object.get(point[role], "ep", 1) < entry.value["eval-min-prefill-ep"]
}

_may_be_evaluated(item) if item.scenario == "agentic-coding"

_may_be_evaluated(item) if object.filter(item.block, ["isl", "osl"]) == data.settings.evals.lengths

# With all-evals, every single-node point has an eval, and multi-node points that differ only in concurrency share one.
_picked(eligible, entry) := array.flatten([single_node, multi_node, other_suites]) if {
	_has(entry, ["all-evals"])

	single_node := [{"point": point} | some point in eligible; not point.multinode]
	multi_node := [{"point": eligible[group[0]]} |
		some group in groups.of([[object.remove(point, ["conc"]), i] | some i, point in eligible; point.multinode])
	]
	other_suites := [eval | some eval in evals.defaults(eligible, input.layout); eval.suite != data.settings.evals.suite]
} else := evals.defaults(eligible, input.layout)

_cluster(config) := trim_prefix(config.runner, "cluster:")

_gpus(row) := sum(by_role) if {
	by_role := [_worker_gpus(row[role]) | some role in ["prefill", "decode", "worker"]]
	by_role != []
} else := _worker_gpus(row)

_worker_gpus(worker) := object.get(worker, "num-worker", 1) * each if {
	stated := [gpus | some field in ["gpus-per-worker", "gpus"]; gpus := worker[field]; is_number(gpus)]
	each := stated[0]
} else := product([object.get(worker, field, 1) | some field in ["num-worker", "tp", "pp", "pcp-size", "dwdp-size"]])
