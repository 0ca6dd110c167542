@experiment(explicitopen)

package schema

// The shape of a master config. Rules that span fields are in policy/crossfield/.
//
// Definitions are composed by embedding and enums are built from struct keys, so that an overlay
// can add a field or a value by declaring the same name again. The "..." after an embedded name
// keeps the embedding definition open to that.
//
// Attributes tell the engine how InferenceX reads a field:
//
//	@lax(string,number,bool)  InferenceX converts these types and runs correctly, so they only warn
//	@accepts(id)              the text "accepts.<id>" describes the field better than its pattern

// #Master is a master file: configs by key.
#Master: [string]: #Config

// #Config is one entry of a master file.
#Config: {
	// The container image that serves the model.
	image!: string
	// The model's Hugging Face id.
	model!: string
	// The model's short name, as results and the dashboard use it.
	"model-prefix"!: string
	precision!:      string
	framework!:      string
	// The runner label that jobs ask for.
	runner!:    string
	multinode!: bool @lax(number)
	// Whether prefill and decode run on separate workers.
	disagg?:            bool @lax(string,number)
	router?:            #Router | null
	"kv-p2p-transfer"?: #Name | null
	scenarios!:         #Scenarios
}

// #Scenarios lists the workloads of a config.
#Scenarios: {
	"fixed-seq-len"?: [...#FixedBlock] | null
	"agentic-coding"?: [...#AgenticBlock]
}

// #FixedBlock is one pair of input and output lengths.
#FixedBlock: {
	isl!: int @lax(number,bool)
	osl!: int @lax(number,bool)
	"search-space"!: [...#FixedRow]
}

// #AgenticBlock groups AgentX rows that share a host memory budget.
#AgenticBlock: {
	// The share of host memory that KV offloading may use.
	"dram-utilization"?: number & >0 & <=1 | null @lax(string,bool)
	"search-space"!: [...#AgenticRow]
}

// #Row holds the fields of every fixed-length and AgentX row.
#Row: {
	"conc-start"?: int | null @lax(number,bool)
	"conc-end"?:   int | null @lax(number,bool)
	"conc-list"?: [...#Positive] @lax(number,bool)
	"spec-decoding"?: or([for name, _ in #SpecDecodings {name}])
	router?: #Router | null

	// A single-node row describes its one server.
	#Parallelism...
	ep?:        int | null  @lax(string,number,bool)
	"dp-attn"?: bool | null @lax(string,number)

	// A multi-node row describes its workers.
	prefill?:           #Role | null
	decode?:            #Role | null
	"kv-p2p-transfer"?: #Name | null
}

// #FixedRow is one shape of a fixed-length block.
#FixedRow: {
	#Row...
	tp?: int @lax(string,number,bool)
}

// #AgenticRow is one shape of an AgentX block.
#AgenticRow: {
	#Row...
	tp?: int | null @lax(string,number,bool)
	"kv-offloading"?: or([for name, _ in #KVOffloadings {name}, null])
	"kv-offload-backend"?: #OffloadBackend | null
}

// #SpecDecodings has a key for each kind of speculative decoding.
#SpecDecodings: {mtp: _, draft_model: _, none: _}

// #KVOffloadings has a key for each place that the KV cache can be offloaded to.
#KVOffloadings: {none: _, dram: _}

// #Parallelism holds the degrees that default to 1.
#Parallelism: {
	pp?:         #Positive
	"dcp-size"?: #Positive
	"pcp-size"?: #Positive
}

// #Worker holds the fields of every multi-node worker.
#Worker: {
	#Parallelism...
	tp!:        int  @lax(string,number,bool)
	ep!:        int  @lax(string,number,bool)
	"dp-attn"!: bool @lax(string,number)
	hardware?:  #Name | null
	// NAME=value pairs for the launcher.
	"additional-settings"?: [...string] | null
}

// #Role is the prefill or the decode side of a deployment.
#Role: {
	#Worker...
	"num-worker"!: int @lax(string,number,bool)
}

// #Router names the request router.
#Router: {
	name!:    #Name
	version!: #Version @accepts(version)
}

// #OffloadBackend names what offloads the KV cache.
#OffloadBackend: {
	name!:    #Name
	version?: #Version | null @accepts(version)
}

#Name:     string & !=""
#Version:  #Name & !~"^image:"
#Positive: int & >0

if layoutHas.newer_validator {
	#Scenarios: "video-generation"?: [...#VideoBlock] | null
	#FixedBlock: "require-power"?: bool
	#AgenticRow: "require-power"?: bool
	#Worker: {
		"gpus-per-worker"?: int @lax(string,number,bool)
	}
	#Role: "dwdp-size"?: #Positive
	#Row: {
		worker?:            #AggregatedWorker | null
		"num-nodes"?:       #Positive | null
		"gpus-per-worker"?: int                     @lax(string,number,bool)
		"eval-srt-recipe"?: #RecipeReference | null @accepts(recipe)
		power?:             bool
		"cpu-power"?:       bool
	}
}

if layoutHas.recipe_paths {
	#Row: {
		"srt-recipe"?: #RecipeReference | null @accepts(recipe)
	}
}

if layoutHas.recipe_dirs {
	#Config: {
		// The directory of the config's recipes, below srt-slurm-recipes/.
		"srt-recipe-dir"!: #RelativePath @accepts(path)
	}
	#Row: {
		"srt-recipe"!: #RecipeReference @accepts(recipe)
	}
}

// #AggregatedWorker both prefills and decodes.
#AggregatedWorker: {
	#Worker...
	"num-worker"?: #Positive
}

// #VideoBlock is one prompt set of a video benchmark.
#VideoBlock: {
	spec!: =~#"^[^/\\]+\.ya?ml$"# @accepts(video-spec)
	set!:  =~"^[A-Za-z0-9_-]+$"   @accepts(video-set)
	"search-space"!: [...#VideoRow]
}

// #VideoRow is one shape of a video block.
#VideoRow: {
	gpus!:         #Positive
	"srt-recipe"!: #RecipeReference @accepts(recipe)
	"conc-list"!: [#Positive, ...#Positive]
}

#RelativePath:    =~"^[^/:]+(/[^/:]+)*$" & !~#"(^|/)\.\.?(/|$)"#
#RecipeReference: =~#"^[^/:]+(/[^/:]+)*(:(base|override_[\w-]+|zip_override_[\w-]+\[\d+\]|[\w-]*\*[\w*-]*))?$"# & !~#"(^|/)\.\.?(/|:|$)"#
