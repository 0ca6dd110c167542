# METADATA
# description: |
#   Expands a config into the points that upstream runs. A point holds every field of the config,
#   its block and its row, so a field that an overlay adds is part of a point's identity too.
package klaud.lib.points

# METADATA
# description: The set of a config's points. Each has `scenario` and `conc` beside the config's own fields.
of(config) := {object.union(shape, {"conc": conc}) |
	some item in rows(config)
	shape := shape_of(config, item)
	some conc in concurrencies(item.row)
}

# METADATA
# description: Every row of a config, with its block, scenario and path.
rows(config) := [{"scenario": scenario, "block": block, "row": row, "path": ["scenarios", scenario, b, "search-space", r]} |
	some scenario, blocks in config.scenarios
	some b, block in blocks
	some r, row in block["search-space"]
]

# METADATA
# description: A row's concurrencies. A range doubles from its start and always includes its end.
concurrencies(row) := row["conc-list"] if {
	count(row["conc-list"]) > 0
} else := array.concat(
	[conc |
		some doublings in numbers.range(0, 62)
		conc := bits.lsh(row["conc-start"], doublings)
		conc < row["conc-end"]
	],
	[row["conc-end"]],
)

# METADATA
# description: What the points of a row share. Writing out a default does not change it.
shape_of(config, item) := object.union_n([
	_defaults,
	_server_defaults(item.row),
	object.remove(config, ["scenarios", "srt-recipe-dir"]),
	object.remove(item.block, _unused_block_fields(item.row)),
	object.remove(item.row, _not_identity),
	{role: object.union(_worker_defaults, item.row[role]) | some role in ["prefill", "decode", "worker"]},
	{"scenario": item.scenario},
])

# A recipe counts by its content, which the recipe rules compare, and not by its name.
_not_identity := ["conc-list", "conc-start", "conc-end", "srt-recipe", "eval-srt-recipe"]

_degrees := {"pp": 1, "dcp-size": 1, "pcp-size": 1}

_defaults := {
	"disagg": false, "spec-decoding": "none", "kv-offloading": "none",
	"power": false, "cpu-power": false, "require-power": false,
}

_worker_defaults := object.union(_degrees, {"num-worker": 1, "dwdp-size": 1, "additional-settings": []})

_server_defaults(row) := object.union(_degrees, {"ep": 1, "dp-attn": false}) if {
	row.tp
} else := {}

_unused_block_fields(row) := ["search-space"] if {
	row["kv-offloading"] == "dram"
} else := ["search-space", "dram-utilization"]
