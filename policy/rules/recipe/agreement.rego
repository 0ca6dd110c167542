# METADATA
# title: A recipe agrees with its config
# description: |
#   The dashboard labels results from the config, but the recipe decides what runs. Finds a variant whose
#   workers, parallelism or offloading contradict the row that selects it, or whose context length cannot
#   hold the row's request. What a recipe leaves unsaid is not judged.
# custom:
#   zh:
#     title: 配方与其配置一致
#     description: 查找 worker 数、并行方式或卸载与所属行矛盾，或上下文长度容纳不下请求的配方变体。
package klaud.rules.recipe.agreement

import data.klaud.lib.runs
import data.klaud.lib.servers

findings contains finding if some finding in runs.findings(_faults)

_faults contains {"run": run, "text": "recipe.differs", "values": values, "at": difference} if {
	some run in runs.changed
	some server in run.servers
	some difference in servers.differences(server)
	values := object.union(object.remove(difference, ["path"]), {"role": server.role})
}

_faults contains {"run": run, "text": "recipe.differs", "values": values, "at": {"path": []}} if {
	some run in runs.changed
	count(run.servers) > 0
	not "decode" in {server.role | some server in run.servers}
	run.row.decode["num-worker"] > 0
	values := {"role": "decode", "field": "num-worker", "found": 0, "wanted": run.row.decode["num-worker"]}
}

# A script may choose among several values, so it contradicts the row only if all of them do.
_faults contains {"run": run, "text": "recipe.differs", "values": values, "at": settings[0]} if {
	some run in runs.changed
	settings := runs.script_values(run, "tp")
	runs.script_values(run, "dp") == []
	every setting in settings {
		servers.whole(setting.value) != run.row.tp
	}
	values := {"role": "agg", "field": "tp", "found": servers.whole(settings[0].value), "wanted": run.row.tp}
}

_faults contains {"run": run, "text": "recipe.context", "values": {"found": found, "needed": needed}, "at": context[1][0]} if {
	some run in runs.changed
	run.block.isl
	in_yaml := [[server.role, [server.set.context]] | some server in run.servers]
	some context in array.concat(in_yaml, [["agg", runs.script_values(run, "context")]])

	# A prefill server generates one token.
	needed := run.block.isl + object.get({"prefill": 1}, context[0], run.block.osl)
	every setting in context[1] {
		servers.whole(setting.value) < needed
	}
	found := max([servers.whole(setting.value) | some setting in context[1]])
}

_faults contains {"run": run, "text": "recipe.offloads", "values": {"backend": cache.backend}, "at": cache} if {
	some run in runs.changed
	run.row["kv-offloading"] == "none"
	some cache in _host_caches(run)
}

# InferenceX's generator gives "none" to an AgentX row without the field. Other rows cannot have it.
_faults contains {"run": run, "text": "recipe.offloads-unsaid", "values": {"backend": cache.backend}, "at": cache} if {
	some run in runs.changed
	run.scenario == "agentic-coding"
	not run.row["kv-offloading"]
	some cache in _host_caches(run)
}

_faults contains {"run": run, "text": "recipe.no-offloading", "values": {"backend": backend}, "at": {"path": run.servers[0].at}} if {
	some run in runs.changed
	backend := run.row["kv-offload-backend"].name
	not backend in {cache.backend | some cache in _host_caches(run)}
	_is_off(run, backend)
}

# Only a single-node point is matched to its variant by this variable.
_faults contains {"run": run, "text": "recipe.differs", "values": values, "at": {"path": ["benchmark", "env", "KV_OFFLOADING"]}} if {
	some run in runs.changed
	not run.config.multinode
	wanted := run.row["kv-offloading"]
	found := runs.benchmark_env(run.variant, "KV_OFFLOADING", wanted)
	found != wanted
	values := {"role": "benchmark", "field": "kv-offloading", "found": found, "wanted": wanted}
}

_host_caches(run) := [{"backend": backend, "path": array.concat(server.at, [name])} |
	some server in run.servers
	not _disables_offloading(server)
	some backend, arguments in data.settings.recipe_rules.offloading
	some name, pattern in arguments
	regex.match(pattern, sprintf("%v", [server.args[name]]))
]

_is_off(_, backend) if backend in data.settings.recipe_rules.explicit_offloading

_is_off(run, _) if _disables_offloading(run.servers[0])

_disables_offloading(server) if servers.is_on(server.set["no-offloading"].value)
