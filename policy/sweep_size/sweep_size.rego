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
	some cluster in sort(object.keys(_benchmarks) | object.keys(_evals))
	benchmarks := object.get(_benchmarks, cluster, set())
	evaluations := object.get(_evals, cluster, set())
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

# By config and scenario, the entries that ask for benchmarks. The first one runs them.
_benchmarked[key][scenario] contains i if {
	some i, entry in input.entries
	not _has(entry, ["evals-only", "all-evals", "retired"])
	some scenario in _scenarios(entry)
	some key in entry.configs
}

_rows[key] := points.rows(config.head) if some key, config in input.configs

_benchmarks[_cluster(config.head)] contains {"id": [key, n], "jobs": jobs, "gpus": _gpus(item.row)} if {
	some key, config in input.configs
	some n, item in _rows[key]
	_is_started(item)

	entry := input.entries[min(_benchmarked[key][item.scenario])]
	jobs := _jobs(config.head, item, _concurrencies(key, n, entry))
	jobs > 0
}

_is_started(item) if item.scenario != "fixed-seq-len"

_is_started(item) if object.filter(item.block, ["isl", "osl"]) in data.settings.sweep_size.lengths

# One job carries all the concurrencies of a video row, or of a multi-node row of fixed lengths.
_jobs(config, item, concurrencies) := count(concurrencies) if {
	item.scenario == "agentic-coding"
} else := count(concurrencies) if {
	item.scenario == "fixed-seq-len"
	not config.multinode
} else := min([1, count(concurrencies)])

_concurrencies(key, n, entry) := object.get(_appended, [key, n], []) if {
	_has(entry, ["append-only"])
} else := points.concurrencies(_rows[key][n].row)

# By config and row, the concurrencies that the base lacks. Only the first row that has a point runs it.
_appended[key][min(rows)] contains point[2] if {
	some key, config in input.configs
	config.base
	some point, rows in _rows_with[key]
	not point in _old_points[key]
}

_rows_with[key][point] contains n if {
	some key, config in input.configs
	config.base
	some n, item in _rows[key]
	some point in _points_of(config.head, item)
}

_old_points[key] := {point |
	some item in points.rows(config.base)
	some point in _points_of(config.base, item)
} if {
	some key, config in input.configs
}

_points_of(config, item) := [[shape, object.get(item.row, "srt-recipe", ""), conc] |
	shape := points.shape_of(config, item)
	some conc in points.concurrencies(item.row)
]

# By config and scenario, the entries that ask for evals. The first with all-evals runs them, or else the first.
_evaluated[key][scenario] contains [object.get(entry.value, "all-evals", false) != true, i] if {
	some i, entry in input.entries
	not _has(entry, ["append-only", "no-evals", "retired"])
	some scenario in _scenarios(entry)
	some key in entry.configs
}

# Upstream picks evals among the configs for which one entry runs the same scenarios.
_selections[i][scenarios] contains [place, key] if {
	some i, entry in input.entries
	some place, key in entry.configs
	scenarios := {scenario | some scenario, asking in _evaluated[key]; min(asking)[1] == i}
}

_evals[_cluster(eval.point)] contains {"id": [i, scenarios, n], "gpus": _gpus(eval.point)} if {
	some i, entry in input.entries
	some scenarios, selection in _selections[i]
	eligible := [object.union(shape, {"conc": conc}) |
		some [_, key] in sort(selection)
		some item in _rows[key]
		item.scenario in scenarios
		_may_be_evaluated(item)
		shape := points.shape_of(input.configs[key].head, item)
		some conc in points.concurrencies(item.row)
	]

	some n, eval in _picked(eligible, entry)
	not _prefill_ep_is_too_low(eval.point, entry)
}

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
