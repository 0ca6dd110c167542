package klaud.lifecycle.facts

# METADATA
# description: |
#   The lifecycle's settings with the budgets of this candidate's clusters and configs applied.
#   A config's budget beats a cluster's, and a longer pattern beats a shorter one.
candidate_settings := object.union_n(array.flatten([
	[data.settings.lifecycle],
	_shortest_first({pattern: budgets | some pattern, budgets in data.settings.lifecycle.clusters; _on_cluster(pattern)}),
	_shortest_first({pattern: budgets | some pattern, budgets in data.settings.lifecycle.configs; _has_config(pattern)}),
]))

_shortest_first(matched) := [matched[entry[1]] | some entry in sort({[count(pattern), pattern] | some pattern, _ in matched})]

_has_config(pattern) if {
	some key in input.candidate.keys
	glob.match(pattern, null, key)
}

# "mi300x" matches the labels mi300x, mi300x-disagg and cluster:mi300x-amds.
_on_cluster(pattern) if {
	some runner in input.candidate.runners
	some suffix in ["", "-*"]
	glob.match(concat("", [trim_prefix(pattern, "cluster:"), suffix]), null, trim_prefix(runner, "cluster:"))
}

# Without the runners, the GPU type in a config's key stands for its cluster.
_on_cluster(pattern) if {
	not input.candidate.runners
	_has_config(concat("-", ["*", pattern, "*"]))
}
