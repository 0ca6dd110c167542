package schema

import (
	"list"
	"strings"
)

// #SelectedRules holds what upstream checks only when a changelog entry selects a config,
// as it generates the config's jobs. Breaches have the form that #ConfigRules describes.
#SelectedRules: {
	value: _
	// runners is runners.yaml, and entry the changelog entry.
	runners: _
	entry:   _

	let selected = *entry["scenario-type"] | ["fixed-seq-len", "agentic-coding"]
	let node = [
		if runners.hardware[value.runner] != _|_ {runners.hardware[value.runner]},
		if runners.clusters[strings.TrimPrefix(value.runner, "cluster:")] != _|_ {
			runners.clusters[strings.TrimPrefix(value.runner, "cluster:")]
		},
		{},
	][0]
	let known = node["gpus-per-node"] != _|_ && node["available-cpu-dram-mib"] != _|_
	let offloaded = [
		if list.Contains(selected, "agentic-coding") if value.scenarios["agentic-coding"] != _|_
		for b, block in value.scenarios["agentic-coding"] for r, fields in block["search-space"]
		if (*fields["kv-offloading"] | "none") == "dram" {
			{at: ["scenarios", "agentic-coding", b, "search-space", r], row: fields}
		},
	]
	let degrees = ["tp", "pp", "pcp-size", "dwdp-size"]

	broken: {
		"no-hardware-facts": [if len(offloaded) > 0 if !known {at: [], field: "runner", values: runner: value.runner}]
		"exceeds-node": [
			if known for r in offloaded if r.row.tp != _|_
			let gpus = list.Product([for name in degrees {*r.row[name] | 1}]) if gpus > node["gpus-per-node"] {
				at: r.at, field: "tp", values: {needed: gpus, "per-node": node["gpus-per-node"]}
			},
		]
		"splits-node": [
			if known for r in offloaded for role in ["worker", "prefill", if layout != "root" {"decode"}] if r.row[role] != _|_
			let gpus = list.Product([for name in degrees {*r.row[role][name] | 1}]) if gpus > 0
			if mod(gpus, node["gpus-per-node"]) != 0 && mod(node["gpus-per-node"], gpus) != 0 {
				at: r.at, field: role, values: {needed: gpus, "per-node": node["gpus-per-node"]}
			},
		]
		lengths: [
			if layout != "root" if list.Contains(selected, "fixed-seq-len") if value.scenarios["fixed-seq-len"] != _|_
			for b, block in value.scenarios["fixed-seq-len"] if block.osl != 1024 || (block.isl != 1024 && block.isl != 8192) {
				at: ["scenarios", "fixed-seq-len", b], field: "isl", advisory: true
			},
		]
	}
}
