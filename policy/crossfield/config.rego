# METADATA
# description: |
#   The cross-field rules of a config. This file has those about the config as a whole; its
#   neighbours have those about concurrency, nodes, workers and KV offloading.
package klaud.crossfield.config

import data.klaud.crossfield.document

breaches contains {"text": "breach.no-scenario", "path": ["scenarios"]} if {
	every blocks in input.value.scenarios {
		blocks == []
	}
}

breaches contains {"text": "breach.cluster-runner", "path": ["runner"], "values": {"runner": runner, "scenario": scenario}} if {
	runner := input.value.runner
	not startswith(runner, "cluster:")
	some scenario in ["agentic-coding", "video-generation"]
	input.value.scenarios[scenario][0]
}

# With one such row the mistake is probably there, and with several it is on the config.
breaches contains {"text": "breach.entry-and-row", "path": path} if {
	some name in ["router", "kv-p2p-transfer"]
	input.value[name]
	places := [document.at(row, name) | some row in document.rows; row.fields[name]]
	places != []
	path := _only(places, [name])
}

breaches contains {"text": "breach.no-transfer", "path": ["disagg"]} if {
	count(_without_transfer) == count(document.rows)

	# An empty row is one that could not be read.
	every row in document.rows {
		row.fields != {}
	}
}

breaches contains {"text": "breach.no-transfer", "path": row.path} if {
	count(_without_transfer) < count(document.rows)
	some row in _without_transfer
}

_without_transfer := [row | some row in document.rows; not row.fields["kv-p2p-transfer"]] if {
	input.value.multinode
	input.value.disagg
	not input.value["kv-p2p-transfer"]
}

_only(items, otherwise) := items[0] if {
	count(items) == 1
} else := otherwise
