package schema

import (
	"list"
	"strings"
)

// #Runners is runners.yaml.
#Runners: {
	// The runners behind each label.
	labels!: [string]: [string, ...string]
}

if layout != "current" {
	#Runners: hardware?: [string]: #Hardware
}
if layout == "transitional" {
	#Runners: clusters?: [string]: #Cluster
}
if layout == "current" {
	#Runners: clusters!: [string]: #Cluster
}

// #Hardware describes one node of a runner label.
#Hardware: {
	"available-cpu-dram-mib"!: int & >0 @lax(string,number)
	"gpus-per-node"!:          int & >0 @lax(string,number)
}

// #Cluster describes the machines behind a cluster:<id> label.
#Cluster: {
	"gpus-per-node"!:          int & >0        @lax(string,number)
	"available-cpu-dram-mib"?: int & >0 | null @lax(string,number)
	arch!: or([for name, _ in #Architectures {name}])
	env?: {[string]: string & !~","} @accepts(no-comma)
	models?: {
		entries?: [string]: {root!: string, dir!: string}
		"download-root"?: string | null
	}
	scheduler!: or([for name, _ in #Schedulers {name}])
	// Open, because upstream changes it often.
	slurm!: {
		partition!: string
		exclusive!: bool @lax(string,number)
		partitions?: [...string] | null
		volumes?: {...}
		...
	}
}

// #Architectures has a key for each CPU architecture.
#Architectures: {x86_64: _, aarch64: _}

// #Schedulers has a key for each job scheduler.
#Schedulers: {slurm: _}

// #RunnersRules holds the rules that tie labels to clusters, in the form of #ConfigRules.
#RunnersRules: {
	value:   _
	written: _
	census:  _
	unread: []
	broken: {}

	if value.clusters != _|_ if value.labels != _|_ {
		let labels = value.labels
		let homes = {
			for label, runners in labels for i, runner in runners {
				(runner): {
					places: "\(label)[\(i)]": ["labels", label, i]
					clusters: {if strings.HasPrefix(label, "cluster:") {(label): true}}
				}
			}
		}
		let partitioned = {for id, cluster in value.clusters if cluster.slurm.partitions[0] != _|_ {(id): cluster.slurm}}

		broken: {
			"label-without-cluster": [
				for label, _ in labels if strings.HasPrefix(label, "cluster:")
				let id = strings.TrimPrefix(label, "cluster:") if value.clusters[id] == _|_ {
					at: [], field: ["labels", label], reads: [id], values: "id": id
				},
			]
			"cluster-without-label": [
				for id, _ in value.clusters if labels["cluster:\(id)"] == _|_ {
					at: [], field: ["clusters", id], reads: ["cluster:\(id)"], values: "id": id
				},
			]
			"runner-cluster": [
				for runner, home in homes let clusters = home.clusters if len(clusters) != 1
				let places = [for _, place in home.places if len(clusters) == 0 || clusters[place[1]] != _|_ {place}] {
					at: [], field: places[len(places)-1], reads: [for id, _ in value.clusters {"cluster:\(id)"}]
					values: {"runner": runner, count: len(clusters)}
				},
			]
			"unknown-volume": [
				for id, cluster in value.clusters if cluster.models.entries != _|_
				for name, model in cluster.models.entries if model.root != _|_ if cluster.slurm.volumes[model.root] == _|_ {
					at: ["clusters", id], field: ["models", "entries", name, "root"], reads: ["slurm", "volumes"], values: volume: model.root
				},
				for id, cluster in value.clusters if cluster.models["download-root"] != _|_
				let root = cluster.models["download-root"] if cluster.slurm.volumes[root] == _|_ {
					at: ["clusters", id], field: ["models", "download-root"], reads: ["slurm", "volumes"], values: volume: root
				},
			]
			"default-partition": [
				for id, slurm in partitioned if slurm.partition != _|_ if !list.Contains(slurm.partitions, slurm.partition) {
					at: ["clusters", id, "slurm"], field: "partition", values: allowed: slurm.partitions
				},
			]
			"runner-partition": [
				for id, slurm in partitioned if labels["cluster:\(id)"] != _|_ for i, runner in labels["cluster:\(id)"]
				let held = [for label, runners in labels if strings.HasPrefix(label, "partition:") if list.Contains(runners, runner) {label}]
				let allowed = [for name in slurm.partitions {"partition:\(name)"}]
				if len(held) != 1 || len([for label in held if list.Contains(allowed, label) {1}]) != 1 {
					at: [], field: ["labels", "cluster:\(id)", i], reads: allowed, values: {"runner": runner, "allowed": allowed}
				},
			]
		}
	}
}
