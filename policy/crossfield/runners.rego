# METADATA
# description: The cross-field rules of runners.yaml, which tie labels to clusters.
package klaud.crossfield.runners

breaches contains {"text": "breach.label-without-cluster", "path": ["labels", label], "values": {"id": id}} if {
	input.value.clusters
	some label in _cluster_labels
	id := trim_prefix(label, "cluster:")
	not input.value.clusters[id]
}

breaches contains {"text": "breach.cluster-without-label", "path": ["clusters", id], "values": {"id": id}} if {
	input.value.labels
	some id, _ in input.value.clusters
	not _label(id) in _cluster_labels
}

breaches contains {"text": "breach.runner-cluster", "path": max(places), "values": {"runner": runner, "count": count(homes)}} if {
	input.value.clusters
	some runner, listings in _listings
	homes := {place[1] | some place in listings} & _cluster_labels
	count(homes) != 1
	places := {place | some place in listings; true in {homes == set(), place[1] in homes}}
}

breaches contains {"text": "breach.unknown-volume", "path": path, "values": {"volume": model.root}} if {
	some id, cluster in input.value.clusters
	some name, model in cluster.models.entries
	not model.root in _volumes(cluster)
	path := ["clusters", id, "models", "entries", name, "root"]
}

breaches contains {"text": "breach.unknown-volume", "path": ["clusters", id, "models", "download-root"], "values": {"volume": root}} if {
	some id, cluster in input.value.clusters
	root := cluster.models["download-root"]
	not root in _volumes(cluster)
}

breaches contains {"text": "breach.default-partition", "path": ["clusters", id, "slurm", "partition"], "values": values} if {
	some id, slurm in _partitioned
	not slurm.partition in slurm.partitions
	values := {"allowed": slurm.partitions}
}

breaches contains {"text": "breach.runner-partition", "path": ["labels", _label(id), i], "values": values} if {
	some id, slurm in _partitioned
	allowed := [concat("", ["partition:", name]) | some name in slurm.partitions]
	some i, runner in input.value.labels[_label(id)]
	held := {place[1] | some place in _listings[runner]; startswith(place[1], "partition:")}
	not held in {{label} | some label in allowed}
	values := {"runner": runner, "allowed": allowed}
}

_label(id) := concat("", ["cluster:", id])

_cluster_labels contains label if {
	some label, _ in input.value.labels
	startswith(label, "cluster:")
}

# By runner, the paths at which labels list it.
_listings[runner] contains ["labels", label, i] if {
	some label, runners in input.value.labels
	some i, runner in runners
}

_partitioned[id] := cluster.slurm if {
	some id, cluster in input.value.clusters
	cluster.slurm.partitions[0]
}

_volumes(cluster) := object.keys(object.get(cluster.slurm, "volumes", {}))
