# METADATA
# description: |
#   What upstream checks only when a changelog entry selects a config, as it generates the jobs.
#   Beside the config, the input has `runners` and `entry`.
package klaud.crossfield.selected

import data.klaud.crossfield.document

breaches contains {"text": "breach.no-hardware-facts", "path": ["runner"], "values": {"runner": input.value.runner}} if {
	_offloaded != []
	not _per_node
}

breaches contains {"text": "breach.exceeds-node", "path": document.at(row, "tp"), "values": {"needed": gpus, "per-node": _per_node}} if {
	some row in _offloaded
	row.fields.tp
	gpus := _gpus(row.fields)
	gpus > _per_node
}

breaches contains {"text": "breach.splits-node", "path": document.at(row, role), "values": {"needed": gpus, "per-node": _per_node}} if {
	some row in _offloaded
	some role in _packed_roles
	gpus := _gpus(row.fields[role])
	min([gpus, _per_node]) > 0
	gpus % _per_node != 0
	_per_node % gpus != 0
}

breaches contains {"text": "breach.lengths", "path": ["scenarios", "fixed-seq-len", b, "isl"], "advisory": true} if {
	document.traits.newer_validator
	"fixed-seq-len" in _scenarios
	some b, block in input.value.scenarios["fixed-seq-len"]
	not [block.isl, block.osl] in {[1024, 1024], [8192, 1024]}
}

_scenarios := object.get(input.entry, "scenario-type", data.settings.changelog.default_scenarios)

_offloaded := [row |
	"agentic-coding" in _scenarios
	some row in document.agentic_rows
	row.fields["kv-offloading"] == "dram"
]

_node := input.runners.hardware[input.value.runner] if {
	input.runners.hardware[input.value.runner]
} else := input.runners.clusters[trim_prefix(input.value.runner, "cluster:")]

_per_node := _node["gpus-per-node"] if _node["available-cpu-dram-mib"]

default _packed_roles := ["worker", "prefill"]

_packed_roles := ["worker", "prefill", "decode"] if document.traits.newer_validator

_gpus(fields) := product([fields[name] | some name in ["tp", "pp", "pcp-size", "dwdp-size"]; is_number(fields[name])])
