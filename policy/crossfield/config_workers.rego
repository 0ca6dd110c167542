package klaud.crossfield.config

import data.klaud.crossfield.document

breaches contains {"text": "breach.dcp-divides-tp", "path": document.at(part, "dcp-size"), "values": {"tp": tp, "dcp": dcp}} if {
	some part in _servers
	dcp := part.fields["dcp-size"]
	dcp > 0
	tp := part.fields.tp
	tp % dcp != 0
}

breaches contains {"text": "breach.positive-tp", "path": document.at(part, "tp"), "advisory": true} if {
	document.traits.newer_validator
	some part in _servers
	part.fields.tp < 1
}

breaches contains {"text": "breach.one-sided-hardware", "path": row.path} if {
	_multinode
	some one, other in {"prefill": "decode", "decode": "prefill"}
	some row in document.rows
	row.fields[one].hardware
	row.fields[other]
	not row.fields[other].hardware
}

# When every row is of the other kind, the one mistake is the flag.
breaches contains {"text": "breach.disagg-flag", "path": ["disagg"], "values": {"found": _disagg}} if _disagg_is_wrong

breaches contains {"text": "breach.disagg-workers", "path": row.path} if {
	_disagg
	not _disagg_is_wrong
	some row in _deployed
	not _is_split(row)
}

breaches contains {"text": "breach.aggregated-worker", "path": row.path} if {
	not _disagg
	not _disagg_is_wrong
	some row in _deployed
	not _is_sized_aggregate(row)
}

breaches contains {"text": "breach.dwdp", "path": document.at(worker, "dwdp-size")} if {
	some worker in document.workers
	worker.fields["dwdp-size"] > 1
	not _can_use_dwdp(worker)
}

breaches contains {"text": "breach.cpu-power", "path": document.at(row, "cpu-power"), "advisory": true} if {
	some row in document.rows
	row.fields["cpu-power"]
	not row.fields.power
	true in {_multinode, row.scenario == "agentic-coding"}
}

breaches contains {"text": "breach.config-file", "path": array.concat(worker.path, ["additional-settings", i])} if {
	document.traits.recipe_dirs
	some worker in document.workers
	some i, setting in worker.fields["additional-settings"]
	regex.match(`^(EVAL_)?CONFIG_FILE(=|$)`, setting)
}

# Upstream has moved every config to gpus-per-worker, and probably demands it. One warning a config is enough.
breaches contains {"text": "breach.no-gpus-per-worker", "path": unsized[0], "advisory": true} if {
	document.traits.recipe_dirs
	input.others.with_gpus_per_worker > 0
	2 * input.others.with_gpus_per_worker >= input.others.configs
	unsized := [part.path | some part in _servers; part.fields.tp; not part.fields["gpus-per-worker"]]
}

_servers := array.concat(document.rows, document.workers)

_disagg := object.get(input.value, "disagg", false)

_deployed := [row | some row in document.rows; not row.fields.tp] if {
	_multi_node
	document.traits.aggregated_workers
}

_disagg_is_wrong if {
	_disagg
	_deployed != []
	every row in _deployed {
		_is_aggregate(row)
	}
}

_disagg_is_wrong if {
	not _disagg
	_deployed != []
	every row in _deployed {
		_is_split(row)
	}
}

_is_split(row) if document.given(row, {"prefill", "decode", "worker", "num-nodes"}) == {"prefill", "decode"}

_is_aggregate(row) if document.given(row, {"prefill", "decode", "worker"}) == {"worker"}

_is_sized_aggregate(row) if {
	_is_aggregate(row)
	row.fields["num-nodes"]
}

_is_sized_aggregate(row) if {
	_is_aggregate(row)
	row.fields.worker["gpus-per-worker"]
}

_can_use_dwdp(worker) if {
	worker.role == "prefill"
	object.get(worker.fields, "num-worker", 1) > 0
	not worker.fields["dp-attn"]
	every name in ["tp", "ep", "pp", "dcp-size", "pcp-size"] {
		object.get(worker.fields, name, 1) == 1
	}
}
