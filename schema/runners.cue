package schema

// #Runners is runners.yaml.
#Runners: {
	// The runners behind each label.
	labels!: [string]: [string, ...string]
}

if layoutHas.hardware_table {
	#Runners: hardware?: [string]: #Hardware
}
if layoutHas.cluster_table && layoutHas.hardware_table {
	#Runners: clusters?: [string]: #Cluster
}
if layoutHas.cluster_table && !layoutHas.hardware_table {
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
	// Open, because InferenceX changes it often.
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

// #RunnersRules takes an overlay's rules in the form of #ConfigRules.
// The built-in ones are in policy/crossfield/runners.rego.
#RunnersRules: {
	value:   _
	written: _
	census:  _
	broken: {}
	inRego: true
}
