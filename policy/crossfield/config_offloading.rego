package klaud.crossfield.config

import data.klaud.crossfield.document

breaches contains {"text": "breach.required", "path": document.at(row, "kv-offloading"), "values": {"name": "kv-offloading"}} if {
	some row in document.agentic_rows
	_lacks_offloading(row)
}

breaches contains {"text": "breach.no-backend", "path": document.at(row, "kv-offloading")} if {
	some row in document.agentic_rows
	row.fields["kv-offloading"] != "none"
	not row.fields["kv-offload-backend"]
}

breaches contains {"text": "breach.idle-backend", "path": document.at(row, "kv-offload-backend")} if {
	some row in document.agentic_rows
	row.fields["kv-offload-backend"]
	object.get(row.fields, "kv-offloading", "none") == "none"
	not _lacks_offloading(row)
}

breaches contains {"text": "breach.no-dram-utilization", "path": ["scenarios", "agentic-coding", b]} if {
	document.traits.dram_utilization
	some b, block in input.value.scenarios["agentic-coding"]
	not block["dram-utilization"]
	some fields in block["search-space"]
	fields["kv-offloading"] == "dram"
}

breaches contains {"text": "breach.offload-hardware", "path": array.concat(row.path, ["prefill", "hardware"])} if {
	document.traits.newer_validator
	some row in document.agentic_rows
	row.fields["kv-offloading"] == "dram"
	row.fields.prefill.hardware
}

_lacks_offloading(row) if {
	not row.fields["kv-offloading"]
	_kind(row) == "single"
}
