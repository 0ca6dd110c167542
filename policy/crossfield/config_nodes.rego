package klaud.crossfield.config

import data.klaud.crossfield.document

# When every row is of the other kind, the one mistake is the flag.
breaches contains {"text": "breach.multinode-flag", "path": ["multinode"], "values": {"found": _multinode}} if _flag_is_wrong

breaches contains {"text": "breach.needs-multinode", "path": [name]} if {
	_single_node
	some name in ["disagg", "kv-p2p-transfer"]
	input.value[name]
}

breaches contains {"text": "breach.needs-multinode", "path": ["scenarios", "fixed-seq-len", b, "require-power"]} if {
	_single_node
	some b, block in input.value.scenarios["fixed-seq-len"]
	"require-power" in object.keys(block)
}

breaches contains {"text": "breach.needs-multinode", "path": document.at(row, name)} if {
	_single_node
	some row in document.rows
	some name in document.given(row, {"kv-p2p-transfer", "prefill", "decode", "worker", "num-nodes", "eval-srt-recipe", "power"})

	# AgentX rows of both kinds share one model, which has `power: false`.
	[row.scenario, row.fields[name]] != ["agentic-coding", false]
}

breaches contains {"text": "breach.needs-single-node", "path": document.at(row, name)} if {
	_multi_node
	some row in document.fixed_rows
	some name in document.given(row, {"tp", "ep", "dp-attn", "pp", "dcp-size", "pcp-size"})
}

breaches contains {"text": "breach.needs-single-node", "path": ["scenarios", "video-generation"]} if {
	_multinode
	input.value.scenarios["video-generation"][0]
}

breaches contains {"text": "breach.required", "path": document.at(row, "tp"), "values": {"name": "tp"}} if {
	_single_node
	some row in document.fixed_rows
	not row.fields.tp
	not row.fields.prefill
}

breaches contains {"text": "breach.required", "path": document.at(row, role), "values": {"name": role}} if {
	_multi_node
	not document.traits.aggregated_workers
	some row in document.fixed_rows
	not row.fields.tp
	some role in ["prefill", "decode"]
	not row.fields[role]
}

breaches contains {"text": "breach.quoted-disagg", "path": ["disagg"]} if {
	not _multinode
	startswith(input.written.disagg, `"`)
}

breaches contains {"text": "breach.agentic-topology", "path": row.path} if {
	some row in document.agentic_rows
	_unclear_topology(document.given(row, {"tp", "prefill", "decode", "worker"}))
}

breaches contains {"text": "breach.agentic-server", "path": document.at(row, "tp")} if {
	_multi_node
	some row in document.agentic_rows
	row.fields.tp
	not _unclear_topology(document.given(row, {"tp", "prefill", "decode", "worker"}))
}

breaches contains {"text": "breach.degree-outside-worker", "path": document.at(row, name)} if {
	some row in document.agentic_rows
	_kind(row) == "multi"
	some name in document.given(row, {"pp", "dcp-size", "pcp-size"})
}

_unclear_topology(names) if {
	not _workers_follow_disagg
	names & {"tp", "worker"} == set()
	names != {"prefill", "decode"}
}

_unclear_topology(names) if {
	not _workers_follow_disagg
	_multinode
	"tp" in names
	names & {"prefill", "decode"} != set()
}

# There the rules on workers say more exactly what a row needs.
_workers_follow_disagg if {
	_multinode
	document.traits.aggregated_workers
}

_multinode := object.get(input.value, "multinode", false)

_flag_is_wrong if {
	document.rows != []
	other := {true: "single", false: "multi"}[_multinode]
	every row in document.rows {
		_kind(row) == other
	}
}

_single_node if {
	not _multinode
	not _flag_is_wrong
}

_multi_node if {
	_multinode
	not _flag_is_wrong
}

_kind(row) := "single" if {
	row.fields.tp
	not row.fields.prefill
	not row.fields.worker
}

_kind(row) := "multi" if {
	not row.fields.tp
	document.given(row, {"prefill", "worker"}) != set()
}
