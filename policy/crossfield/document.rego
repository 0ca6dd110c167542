# METADATA
# description: The parts of the document that cross-field rules judge. A part has `path` and `fields`.
package klaud.crossfield.document

# METADATA
# description: The traits of the tree's layout.
traits := data.settings.layouts[input.layout].traits

# METADATA
# description: Every row of a config, with its `scenario`.
all_rows := [{"path": ["scenarios", scenario, b, "search-space", r], "scenario": scenario, "fields": fields} |
	some scenario, blocks in input.value.scenarios
	scenario in {"fixed-seq-len", "agentic-coding", "video-generation"}
	some b, block in blocks
	some r, fields in block["search-space"]
]

# METADATA
# description: The fixed-length and AgentX rows.
rows := [row | some row in all_rows; row.scenario != "video-generation"]

# METADATA
# description: The fixed-length rows.
fixed_rows := [row | some row in all_rows; row.scenario == "fixed-seq-len"]

# METADATA
# description: The AgentX rows.
agentic_rows := [row | some row in all_rows; row.scenario == "agentic-coding"]

# METADATA
# description: Every prefill, decode and aggregated worker, with its `role`.
workers := [{"path": at(row, role), "role": role, "fields": row.fields[role]} |
	some row in rows
	some role in ["prefill", "decode", "worker"]
]

# METADATA
# description: The path of a field of a part.
at(part, name) := array.concat(part.path, [name])

# METADATA
# description: Those of some names that a part has, even with the value false.
given(part, names) := object.keys(part.fields) & names
