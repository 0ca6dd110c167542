# METADATA
# description: Counts the nodes that a row's jobs take, as upstream's generator does.
package klaud.matrix.nodes

import data.klaud.lib.points

# METADATA
# description: By runner label, the nodes of the largest job of input.configs.
# entrypoint: true
needs[runner] := max(counts) if some runner, counts in _by_runner

_by_runner[config.value.runner] contains of_row(config, item) if {
	some config in input.configs
	some item in points.rows(config.value)
}

# METADATA
# description: The nodes of one row. Its num-nodes counts first, then its recipes, then its workers' GPUs.
of_row(config, item) := 1 if {
	not config.value.multinode
} else := item.row["num-nodes"] if {
	is_number(item.row["num-nodes"])
} else := nodes if {
	nodes := max({_of_recipe(recipe) | some recipe in _recipes(config, item)})
} else := max({1, sum([_of_worker(item.row[role], role, config.value.runner) | some role in ["prefill", "decode", "worker"]])})

_recipes(config, item) := [variant.value |
	row := [sprintf("%v", [step]) | some step in item.path]
	some use in input.recipes[config.key]
	array.slice(use.path, 0, count(row)) == row
	some variant in use.variants
]

# Undefined for a recipe that does not give the nodes of every role.
_of_recipe(recipe) := (workers + pools) + _dedicated_nodes(recipe) if {
	workers := _worker_nodes(recipe)
	workers > 0
	pools := sum([service.nodes | some service in _services(recipe); is_number(service.nodes)])
}

_worker_nodes(recipe) := sum([_role_nodes(role) | some role in recipe.roles]) if {
	every role in recipe.roles {
		_role_nodes(role) >= 0
	}
}

# Recipes before schema 2 have no roles.
_worker_nodes(recipe) := sum([nodes | some field in fields; nodes := recipe.resources[field]; is_number(nodes)]) if {
	not recipe.roles
	fields := ["prefill_nodes", "decode_nodes", "agg_nodes"]
}

_role_nodes(role) := role.nodes if is_number(role.nodes)

_role_nodes(role) := 0 if role.nodes == "colocate"

_services(recipe) := [service | some service in recipe.services; not service.enabled == false]

# The parts that ask for a node of their own share one, unless the recipe says otherwise.
_dedicated_nodes(recipe) := count(_dedicated_parts(recipe)) if {
	recipe.benchmark.colocate_with_frontend == false
} else := min({1, count(_dedicated_parts(recipe))})

_dedicated_parts(recipe) := {part | some part in ["frontend", "benchmark", "infra"]; _is_dedicated(recipe, part)}

_is_dedicated(recipe, part) if recipe[part].placement.node == "dedicated"

_is_dedicated(recipe, "frontend") if recipe.frontend.dedicated_node == true

_is_dedicated(recipe, "benchmark") if recipe.benchmark.client_dedicated_node == true

_is_dedicated(recipe, "infra") if recipe.infra.etcd_nats_dedicated_node == true

_is_dedicated(recipe, "infra") if {
	some service in _services(recipe)
	service.type in {"etcd", "nats"}
	service.placement.node == "dedicated"
}

# A setting such as DECODE_NODES=2 counts before the GPUs. Undefined if the size of a node is unknown.
_of_worker(worker, role, runner) := nodes if {
	nodes := max({to_number(match[1]) |
		some setting in worker["additional-settings"]
		some match in regex.find_all_string_submatch_n(sprintf(`^%s_NODES=([1-9]\d{0,5})$`, [upper(role)]), setting, 1)
	})
} else := ceil((object.get(worker, "num-worker", 1) * _gpus(worker)) / _gpus_per_node(_label(worker, runner)))

_label(worker, runner) := worker.hardware if {
	is_string(worker.hardware)
} else := runner

_gpus(worker) := worker["gpus-per-worker"] if {
	is_number(worker["gpus-per-worker"])
} else := product([object.get(worker, degree, 1) | some degree in ["tp", "pp", "pcp-size", "dwdp-size"]])

# A label that is no cluster has the node size that all clusters of its GPU type share.
_gpus_per_node(label) := max(sizes) if {
	sizes := _node_sizes[trim_prefix(label, "cluster:")]
} else := max(sizes) if {
	sizes := {size | some cluster, known in _node_sizes; _gpu_type(cluster) == _gpu_type(label); some size in known}
	count(sizes) == 1
}

_node_sizes[trim_prefix(label, "cluster:")] contains size if {
	some section in ["clusters", "hardware"]
	some label, cluster in input.runners[section]
	size := cluster["gpus-per-node"]
	is_number(size)
	size > 0
}

_gpu_type(label) := split(trim_prefix(label, "cluster:"), "-")[0]
