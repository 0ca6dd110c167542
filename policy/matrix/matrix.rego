# METADATA
# description: Plans what a sweep and a smoke run of some configs measure, as upstream's generator does.
# scope: subpackages
# schemas:
#   - input: schema.matrix
package klaud.matrix

import data.klaud.lib.points
import data.klaud.matrix.evals
import data.klaud.matrix.nodes

# METADATA
# description: The points and default evals of input.configs, and which of them a smoke run has.
# entrypoint: true
plan := {
	"points": [object.union(_summary(point), {"smoke": point.conc == _lowest_of_shape(point)}) | some point in _points],
	"evals": [object.union(_summary(eval.point), {"suite": eval.suite, "smoke": eval.point.conc == _lowest_eval(eval)}) |
		some eval in _evals
	],
}

_jobs := [{"point": object.union(shape, {"conc": conc, "config": config.key}), "nodes": row_nodes} |
	some config in input.configs
	some item in points.rows(config.value)
	shape := points.shape_of(config.value, item)
	row_nodes := nodes.of_row(config, item)
	some conc in points.concurrencies(item.row)
]

_points := [job.point | some job in _jobs]

# Nodes are kept beside the points, so that they do not tell two evals apart.
_nodes[job.point] contains job.nodes if some job in _jobs

_evals := evals.defaults(_points, input.layout)

_lowest_of_shape(point) := min({other.conc | some other in _points; evals.same_shape(other, point)})

_lowest_eval(eval) := min({other.point.conc |
	some other in _evals
	other.suite == eval.suite
	evals.same_shape(other.point, eval.point)
})

_summary(point) := {
	"config": point.config,
	"image": point.image,
	"model": point.model,
	"model_prefix": point["model-prefix"],
	"precision": point.precision,
	"framework": point.framework,
	"runner": point.runner,
	"multinode": point.multinode,
	"disagg": point.disagg,
	"scenario": point.scenario,
	"isl": object.get(point, "isl", 0),
	"osl": object.get(point, "osl", 0),
	"conc": point.conc,
	"spec_decoding": point["spec-decoding"],
	"offloading": point["kv-offloading"],
	"backend": object.get(point, ["kv-offload-backend", "name"], ""),
	"nodes": max(_nodes[point]),
	"prefill": _role(_prefill(point)),
	"decode": _role(_decode(point)),
}

_prefill(point) := object.get(point, "prefill", object.get(point, "worker", point))

_decode(point) := object.get(point, "decode", object.union(_prefill(point), {"num-worker": 0}))

_role(worker) := {
	"workers": object.get(worker, "num-worker", 1),
	"tp": object.get(worker, "tp", object.get(worker, "gpus", 1)),
	"ep": object.get(worker, "ep", 1),
	"pp": object.get(worker, "pp", 1),
	"dcp": object.get(worker, "dcp-size", 1),
	"pcp": object.get(worker, "pcp-size", 1),
	"dwdp": object.get(worker, "dwdp-size", 1),
	"dp_attention": object.get(worker, "dp-attn", false),
}
