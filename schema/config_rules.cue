package schema

import (
	"list"
	"strings"
)

// #ConfigRules holds the rules that span the fields of one config.
//
// The engine fills `value` with the config, less its nulls and the fields that already have a
// finding, and reports each element of each list in `broken`:
//
//	at        the path of the mapping that breaks the rule
//	field     the field of that mapping to point at, if any
//	reads     the fields that the rule depends on; if one of them already has a finding, this
//	          breach is a consequence of that mistake and is not reported
//	values    fills the text "breach.<id>"; an overlay may give `message` instead
//	advisory  true for a limit that only the newest upstream validator has, which warns
#ConfigRules: {
	value: _
	// written holds, as text, the top-level fields that upstream converts to another type.
	written: _
	// census counts the fields of `value` by their parent's name: census.prefill.hardware. A rule
	// that starts from it skips the rows of a config that cannot break it.
	census: _
	// unread names fields that no rule reads. Configs that differ only in those are judged once.
	unread: ["image", "model", "model-prefix", "precision", "framework", "isl", "osl", "name", "version", if layout == "root" {"additional-settings"}]

	let inRows = *census["search-space"] | {}
	let multinode = *value.multinode | false
	let disagg = *value.disagg | false
	let scenarios = *value.scenarios | {}

	// rows lists every row with its place.
	rows: [
		for name, blocks in scenarios if name == "fixed-seq-len" || name == "agentic-coding"
		for b, block in blocks if block["search-space"] != _|_
		for r, fields in block["search-space"] {
			{at: ["scenarios", name, b, "search-space", r], row: fields, agentx: name == "agentic-coding"}
		},
	]
	let fixed = [if scenarios["fixed-seq-len"] != _|_ for r in rows if !r.agentx {r}]
	let agentic = [if scenarios["agentic-coding"] != _|_ for r in rows if r.agentx {r}]
	let ranged = [if inRows["conc-start"] != _|_ || inRows["conc-end"] != _|_ for r in rows if r.row["conc-start"] != _|_ || r.row["conc-end"] != _|_ {r}]
	let video = [
		if scenarios["video-generation"] != _|_
		for b, block in scenarios["video-generation"] if block["search-space"] != _|_
		for r, fields in block["search-space"] {
			{at: ["scenarios", "video-generation", b, "search-space", r], row: fields}
		},
	]
	let concurrency = ["conc-list", "conc-start", "conc-end"]
	let multinodeFields = {"kv-p2p-transfer": true, prefill: true, decode: true, worker: true, "num-nodes": true, "eval-srt-recipe": true, power: true}
	let serverFields = {tp: true, ep: true, "dp-attn": true, pp: true, "dcp-size": true, "pcp-size": true}
	let topology = ["tp", "prefill", "decode", "worker"]

	// When every row is of the other kind, the one mistake is the multinode flag.
	let misfits = [
		if multinode if inRows.tp != _|_ for r in rows if r.row.tp != _|_ if r.row.prefill == _|_ if r.row.worker == _|_ {r},
		if !multinode if inRows.prefill != _|_ || inRows.worker != _|_
		for r in rows if r.row.tp == _|_ if r.row.prefill != _|_ || r.row.worker != _|_ {r},
	]
	let flagIsWrong = len(misfits) > 0 && len(misfits) == len(rows)

	broken: {
		"no-scenario": [
			if len([for _, blocks in scenarios if (blocks & []) == _|_ {1}]) == 0 {
				at: [], field: "scenarios", reads: ["fixed-seq-len", "agentic-coding", "video-generation"]
			},
		]
		"cluster-runner": [
			if value.runner != _|_ if !strings.HasPrefix(value.runner, "cluster:")
			for name in ["agentic-coding", "video-generation"] if scenarios[name][0] != _|_ {
				at: [], field: "runner", values: {runner: value.runner, scenario: name}
			},
		]

		// Concurrency.
		"no-concurrency": [
			for r in rows if r.row["conc-list"][0] == _|_ if r.row["conc-start"] == _|_ if r.row["conc-end"] == _|_ {
				at: r.at, reads: concurrency
			},
		]
		"half-range": [
			for r in ranged for given, other in {"conc-start": "conc-end", "conc-end": "conc-start"} if r.row[other] == _|_ {
				at: r.at, field: given, reads: concurrency, advisory: r.row["conc-list"][0] != _|_
				values: missing: other
			},
		]
		let ranges = [for r in ranged if r.row["conc-start"] != _|_ if r.row["conc-end"] != _|_ {r}]
		"range-and-list": [
			// Upstream validates an empty list beside a fixed-length range, and then runs no point.
			for r in ranges if r.row["conc-list"] != _|_ if !r.agentx || len(r.row["conc-list"]) > 0 {
				at: r.at, field: "conc-list"
			},
		]
		"range-order": [
			for r in ranges let start = r.row["conc-start"] let end = r.row["conc-end"] if start < 1 || start > end {
				at: r.at, field: "conc-start", values: {"start": start, "end": end}
			},
		]

		// Parallelism.
		"dcp-divides-tp": [
			if inRows["dcp-size"] != _|_ for r in rows if r.row["dcp-size"] != _|_ if r.row.tp != _|_ if mod(r.row.tp, r.row["dcp-size"]) != 0 {
				at: r.at, field: "dcp-size", values: {tp: r.row.tp, dcp: r.row["dcp-size"]}
			},
			for role in ["prefill", "decode", "worker"] if census[role]["dcp-size"] != _|_ for r in rows if r.row[role]["dcp-size"] != _|_
			let worker = r.row[role] if worker.tp != _|_ if mod(worker.tp, worker["dcp-size"]) != 0 {
				at: list.Concat([r.at, [role]]), field: "dcp-size", values: {tp: worker.tp, dcp: worker["dcp-size"]}
			},
		]
		"one-sided-hardware": [
			if multinode if census.prefill.hardware != _|_ || census.decode.hardware != _|_
			for r in rows if (r.row.prefill.hardware != _|_) != (r.row.decode.hardware != _|_)
			if r.row.prefill != _|_ if r.row.decode != _|_ {
				at: r.at, reads: ["hardware"]
			},
		]

		// Single-node and multi-node fields.
		"multinode-flag": [if flagIsWrong {at: [], field: "multinode", reads: topology, values: found: multinode}]
		"needs-multinode": [
			if !multinode if !flagIsWrong for name in ["disagg", "kv-p2p-transfer"] if value[name] != _|_ if name != "disagg" || disagg {
				at: [], field: name, reads: ["multinode"]
			},
			if !multinode if !flagIsWrong if census["fixed-seq-len"]["require-power"] != _|_
			for b, block in scenarios["fixed-seq-len"] if block["require-power"] != _|_ {
				at: ["scenarios", "fixed-seq-len", b], field: "require-power", reads: ["multinode"]
			},
			if !multinode if !flagIsWrong for name, _ in inRows if multinodeFields[name] != _|_
			for r in rows if r.row[name] != _|_ if name != "power" || (r.row[name] & true) != _|_ || !r.agentx {
				at: r.at, field: name, reads: ["multinode"]
			},
		]
		"needs-single-node": [
			if multinode if !flagIsWrong for name, _ in inRows if serverFields[name] != _|_ for r in fixed if r.row[name] != _|_ {
				at: r.at, field: name, reads: ["multinode"]
			},
			if multinode if scenarios["video-generation"][0] != _|_ {at: ["scenarios"], field: "video-generation"},
		]
		required: [
			if !flagIsWrong if !multinode for r in fixed if r.row.tp == _|_ if r.row.prefill == _|_ {
				at: r.at, reads: ["multinode", "tp"], values: name: "tp"
			},
			if !flagIsWrong if multinode if layout == "root" for role in ["prefill", "decode"] if (*inRows[role] | 0) < len(rows)
			for r in fixed if r.row[role] == _|_ if r.row.tp == _|_ {
				at: r.at, reads: ["multinode", role], values: name: role
			},
			for r in agentic if r.row.tp != _|_ if r.row["kv-offloading"] == _|_ if r.row.prefill == _|_ if r.row.worker == _|_ {
				at: r.at, reads: ["kv-offloading"], values: name: "kv-offloading"
			},
		]
		"quoted-disagg": [
			if !multinode if written.disagg != _|_ if strings.HasPrefix(written.disagg, "\"") {at: [], field: "disagg", reads: ["multinode"]},
		]

		// Fields that sit on the entry or on its rows.
		"entry-and-row": [
			for name in ["router", "kv-p2p-transfer"] if value[name] != _|_ if inRows[name] != _|_
			let holders = [for r in rows if r.row[name] != _|_ {r}] if len(holders) > 0 {
				if len(holders) == 1 {at: holders[0].at}
				if len(holders) > 1 {at: []}
				field: name
			},
		]
		let needsTransfer = multinode && disagg && value["kv-p2p-transfer"] == _|_
		let withoutTransfer = [if needsTransfer for r in rows if r.row["kv-p2p-transfer"] == _|_ {r}]
		"no-transfer": [
			if needsTransfer if len(withoutTransfer) == len(rows) {
				at: [], field: "disagg", reads: ["kv-p2p-transfer", "scenarios", "fixed-seq-len", "agentic-coding", "search-space"]
			},
			if len(withoutTransfer) < len(rows) for r in withoutTransfer {at: r.at, reads: ["kv-p2p-transfer"]},
		]

		// AgentX.
		"agentic-topology": [
			if layout == "root" || !multinode for r in agentic
			let server = r.row.tp != _|_
			let prefill = r.row.prefill != _|_
			let decode = r.row.decode != _|_
			if (multinode && server && (prefill || decode)) || (!server && !(prefill && decode) && r.row.worker == _|_) {
				at: r.at, reads: topology
			},
		]
		"agentic-server": [
			if multinode if !flagIsWrong if inRows.tp != _|_ for r in agentic if r.row.tp != _|_ if layout != "root" || (r.row.prefill == _|_ && r.row.decode == _|_) {
				at: r.at, field: "tp", reads: topology
			},
		]
		"degree-outside-worker": [
			for name in ["pp", "dcp-size", "pcp-size"] if inRows[name] != _|_ for r in agentic if r.row.tp == _|_ if r.row[name] != _|_
			if r.row.prefill != _|_ || r.row.worker != _|_ {
				at: r.at, field: name, reads: topology
			},
		]
		let offloaded = [for r in agentic if r.row["kv-offloading"] != _|_ if r.row["kv-offloading"] != "none" {r}]
		"no-backend": [
			for r in offloaded if r.row["kv-offload-backend"] == _|_ {
				at: r.at, field: "kv-offloading", reads: ["kv-offload-backend"]
			},
		]
		"idle-backend": [
			for r in agentic if r.row["kv-offload-backend"] != _|_ if (*r.row["kv-offloading"] | "none") == "none"
			if r.row["kv-offloading"] != _|_ || r.row.tp == _|_ {
				at: r.at, field: "kv-offload-backend", reads: ["kv-offloading"]
			},
		]
		"no-dram-utilization": [
			if layout != "current" if len(offloaded) > 0 for b, block in scenarios["agentic-coding"] if block["dram-utilization"] == _|_
			if len([for r in offloaded if r.at[2] == b if r.row["kv-offloading"] == "dram" {1}]) > 0 {
				at: ["scenarios", "agentic-coding", b], reads: ["dram-utilization"]
			},
		]
	}

	if layout != "root" {
		let workers = [
			for r in rows for name in ["prefill", "decode", "worker"] if r.row[name] != _|_ {
				{at: list.Concat([r.at, [name]]), role: name, fields: r.row[name]}
			},
		]
		broken: {
			"repeated-concurrency": [
				for r in list.Concat([rows, video]) if r.row["conc-list"] != _|_ if !list.UniqueItems(r.row["conc-list"]) {
					at: r.at, field: "conc-list"
				},
			]
			let deployed = [if multinode if !flagIsWrong for r in rows if r.row.tp == _|_ {r}]
			let split = [for r in deployed if r.row.prefill != _|_ if r.row.decode != _|_ if r.row.worker == _|_ if r.row["num-nodes"] == _|_ {r}]
			let whole = [for r in deployed if r.row.worker != _|_ if r.row.prefill == _|_ if r.row.decode == _|_ {r}]
			let disaggIsWrong = len(deployed) > 0 && ((disagg && len(whole) == len(deployed)) || (!disagg && len(split) == len(deployed)))
			"disagg-flag": [if disaggIsWrong {at: [], field: "disagg", reads: ["disagg", "worker", "prefill", "decode"], values: found: disagg}]
			"disagg-workers": [
				if disagg if !disaggIsWrong for r in deployed
				if r.row.prefill == _|_ || r.row.decode == _|_ || r.row.worker != _|_ || r.row["num-nodes"] != _|_ {
					at: r.at, reads: topology
				},
			]
			"aggregated-worker": [
				if !disagg if !disaggIsWrong for r in deployed
				if r.row.worker == _|_ || r.row.prefill != _|_ || r.row.decode != _|_ ||
					(r.row["num-nodes"] == _|_ && r.row.worker["gpus-per-worker"] == _|_) {
					at: r.at, reads: ["disagg", "num-nodes", for name in topology {name}]
				},
			]
			"offload-hardware": [
				for r in agentic if (*r.row["kv-offloading"] | "none") == "dram" if r.row.prefill.hardware != _|_ {
					at: list.Concat([r.at, ["prefill"]]), field: "hardware"
				},
			]
			dwdp: [
				for w in workers if (*w.fields["dwdp-size"] | 1) > 1
				let degrees = [for name in ["tp", "ep", "pp", "dcp-size", "pcp-size"] {*w.fields[name] | 1}]
				if w.role != "prefill" || (*w.fields["num-worker"] | 1) < 1 || (*w.fields["dp-attn"] | false) || degrees != [1, 1, 1, 1, 1] {
					at: w.at, field: "dwdp-size"
				},
			]
			"positive-tp": [
				for r in rows if (*r.row.tp | 1) < 1 {at: r.at, field: "tp", advisory: true},
				for w in workers if (*w.fields.tp | 1) < 1 {at: w.at, field: "tp", advisory: true},
			]
			"cpu-power": [
				for r in rows if r.row["cpu-power"] != _|_ if r.row["cpu-power"] if !(*r.row.power | false) if multinode || r.agentx {
					at: r.at, field: "cpu-power", reads: ["power", "multinode"], advisory: true
				},
			]
			"config-file": [
				if layout == "current" for w in workers if w.fields["additional-settings"] != _|_
				for i, setting in w.fields["additional-settings"] if setting =~ "^(EVAL_)?CONFIG_FILE(=|$)" {
					at: list.Concat([w.at, ["additional-settings", i]])
				},
			]
		}
	}
}
