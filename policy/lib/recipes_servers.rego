# METADATA
# description: Reads the servers of a YAML recipe in the same way for every engine and both recipe formats.
package klaud.lib.servers

# METADATA
# description: |
#   The servers of a recipe. Each has its `role`, `engine`, and `args` with their path `at`, and in `wanted` what the row
#   says of it. `set` holds the `value` and `path` of its workers, GPUs and known arguments, by their meaning.
of(recipe, config, row) := array.concat(
	[_server(recipe, row, {"role": role, "engine": engine, "at": ["roles", role, "args"]}, counts) |
		some role in ["agg", "prefill", "decode"]
		block := recipe.roles[role]
		is_object(block)
		engine := object.get(block, "engine", object.get(recipe, "engine", config.framework))
		counts := {"workers": ["roles", role, "workers"], "gpus": ["roles", role, "gpus"]}
	],
	[_server(recipe, row, {"role": role, "engine": section, "at": ["backend", section, name]}, counts) |
		some section in ["sglang_config", "vllm_config", "trtllm_config"]
		some name, role in {"aggregated": "agg", "prefill": "prefill", "decode": "decode"}
		recipe.backend[section][name]
		counts := {"workers": ["resources", concat("_", [role, "workers"])]}
	],
)

_server(recipe, row, fields, counts) := object.union(fields, {"args": args, "wanted": _wanted(row, fields.role), "set": known}) if {
	args := object.get(recipe, fields.at, {})
	paths := object.union(counts, {meaning: array.concat(fields.at, [min(names)]) |
		some meaning, spellings in data.settings.recipe_rules.arguments
		names := [name | some name in spellings; args[name] != null]
	})
	known := {meaning: {"path": path, "value": value} | some meaning, path in paths; value := object.get(recipe, path, null); value != null}
}

# The older layouts write an aggregated server as prefill, with no decode worker.
_wanted(row, "agg") := object.get(row, "worker", object.get(row, "prefill", row))

_wanted(row, role) := object.get(row, role, {"num-worker": 0}) if role != "agg"

# METADATA
# description: A value that is a whole number, also if it is quoted.
whole(value) := to_number(value) if regex.match(`^\d{1,15}$`, sprintf("%v", [value]))

# METADATA
# description: A value is true, also if it is quoted.
is_on(value) if lower(sprintf("%v", [value])) == "true"

# METADATA
# description: Where a server's workers and parallelism are not its row's. Each has `field`, `found`, `wanted` and `path`.
differences(server) := [{"field": field, "found": reading[1][0], "wanted": wanted, "path": path} |
	some field, reading in object.union(_parallelism(server), _workers(server))
	wanted := object.get(server.wanted, field, object.get({"dp-attn": false}, field, 1))
	not wanted in reading[1]
	path := array.concat([server.set[meaning].path | some meaning in reading[0]], [server.at])[0]
]

# A row that gives the tp of one data-parallel rank may count each rank as a worker.
_workers(server) := {"num-worker": [["workers"], array.concat([workers], by_rank)] |
	workers := whole(server.set.workers.value)
	by_rank := [product([workers, dp]) | dp := _size(server, "dp"); dp * server.wanted.tp == server.wanted.ep]
}

# By field of the row, the arguments that tell it, and the values that agree with them.
# A recipe that states no tensor or data parallelism leaves the rest to InferenceX's planner, so only what it states tells.
_parallelism(server) := {} if {
	server.wanted["num-worker"] == 0
} else := {} if {
	not server.wanted.tp
} else := {
	"tp": [["tp", "dp"], array.concat([ranks, ranks / size.cp], [size.tp | server.wanted.ep == ranks])],
	"pp": [["pp"], [size.pp]],
	"dcp-size": [["dcp-size"], [size["dcp-size"]]],
	"ep": [["ep", "ep-everywhere"], _experts(server, size.ep, ranks)],
	"dp-attn": [["dp-attn", "dp"], [_has_dp_attention(server, ranks > size.tp)]],
} if {
	_states_parallelism(server)
	size := {meaning: max([1, _size(server, meaning)]) | some meaning in ["tp", "dp", "pp", "ep", "dcp-size", "cp"]}
	engine := sprintf("%v", [server.engine])
	ranks := size.tp * max({1} | {size.dp | some name in data.settings.recipe_rules.dp_is_attention; contains(engine, name)})
} else := object.union_n([
	{"tp": [["gpus"], [whole(server.set.gpus.value) / others]] |
		others := product([object.get(server.wanted, field, 1) | some field in ["pp", "pcp-size", "dwdp-size"]])
	},
	{field: [[field], [max([1, whole(server.set[field].value)])]] | some field in ["pp", "dcp-size"]},
	{"ep": [["ep", "ep-everywhere"], _experts(server, _size(server, "ep"), server.wanted.tp)] | _states_experts(server)},
	{"dp-attn": [["dp-attn"], [_has_dp_attention(server, false)]] | server.set["dp-attn"]},
])

_states_experts(server) if _size(server, "ep") > 0

_states_experts(server) if is_on(server.set["ep-everywhere"].value)

default _size(_, _) := 0

_size(server, meaning) := whole(server.set[meaning].value)

_states_parallelism(server) if _size(server, "tp") > 0

_states_parallelism(server) if _size(server, "dp") > 1

_has_dp_attention(server, implied) if {
	is_on(server.set["dp-attn"].value)
} else := implied

# SGLang spreads the experts over every rank when an all-to-all backend needs that.
_experts(server, ep, ranks) := [ranks] if {
	is_on(server.set["ep-everywhere"].value)
} else := [ep, ranks] if {
	server.set["ep-backend"].value != "none"
} else := [ep]
