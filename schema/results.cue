package schema

// #Results is input.results: a run's benchmark points and evals, each beside its
// baseline. It holds measurements and no verdicts, so a saved one can be judged
// again under other thresholds.
#Results: {
	// Every point that was measured, expected or published.
	points!: [...#ResultPoint]
	// Every eval that was measured, expected or published.
	evals!: [...#ResultEval]
	// Rows that could not be read, or that a newer row replaced.
	problems!: [...#ResultProblem]
	// The repository's thresholds.yaml, when it is at hand.
	floors?: #EvalFloors
}

// #ResultSetup is what serves a model.
#ResultSetup: {
	// The model prefix, such as dsv4.
	model!: string
	// The GPU type, such as gb200.
	hardware!:      string
	framework!:     string
	precision!:     string
	spec_decoding!: string
	multinode!:     bool
	// The prefill workers, or all workers when there is no decode.
	prefill!: #ResultRole
	// Present when prefill and decode run on separate workers.
	decode?: #ResultRole
}

// #ResultRole is the parallelism of one kind of worker.
#ResultRole: {
	workers!:      int
	tp!:           int
	ep!:           int
	pp!:           int
	dcp!:          int
	pcp!:          int
	dp_attention!: bool
}

// #ResultPoint is one benchmark point, before and after.
#ResultPoint: {
	#ResultSetup
	scenario!: "fixed-seq-len" | "agentic-coding"
	// Input length; 0 for AgentX.
	isl!: int
	// Output length; 0 for AgentX.
	osl!: int
	// Whether the KV cache is offloaded.
	offload!: bool
	// The KV offload backend.
	backend?: string
	conc!:    int
	// The point's name, for messages.
	label!: string
	// Shared by the points that differ in concurrency alone.
	curve!: string
	// The config that expects the point; empty when that is not known.
	configs!: [...string]
	// Absent when nothing was published for the point.
	baseline?: #Measurement
	// Absent when the run did not measure the point.
	result?: #Measurement
	// Several recipes share this identity, so the baseline may be another one's.
	ambiguous!: bool
}

// #RowOrigin says where a row came from.
#RowOrigin: {
	// The file, artifact or URL, and the row within it.
	source?: string
	image?:  string
	// The day on which the dashboard published the row.
	date?: string
	// The workflow run behind a published row.
	run_id?: int
}

// #Measurement is what one run of a point produced.
#Measurement: {
	#RowOrigin

	// The dashboard's id for the row.
	row_id?:      int
	fingerprint?: string
	// The last part of an AgentX dataset's name.
	dataset?: string
	// The row itself says that the benchmark failed.
	failed!:  bool
	metrics!: #Metrics
	// Requests after the warm-up. The dashboard does not publish them.
	requests?: {
		total!:  int
		failed!: int
	}
}

// #Metrics holds what was measured. The last four are the dashboard's axes: P90
// for AgentX and the median otherwise.
#Metrics: {
	// Input and output tokens a second, for each GPU.
	total_tps?: number
	// Output tokens a second, for each GPU that decodes.
	output_tps?:   number
	mean_ttft_ms?: number
	mean_tpot_ms?: number
	ttft_ms?:      number
	e2el_ms?:      number
	// Tokens a second that one user sees.
	intvty?: number
	// Interactivity over the whole request; AgentX only.
	e2e_norm_intvty?: number
}

// #ResultEval is one eval, before and after.
#ResultEval: {
	#ResultSetup
	suite!: string
	// The suite's name again, unless it has several tasks.
	task!: string
	conc!: int
	// The eval's name, for messages.
	label!: string
	// The configs that expect the eval; empty when that is not known.
	configs!: [...string]
	baseline?: #EvalScore
	result?:   #EvalScore
}

// #EvalScore is what one run of an eval produced.
#EvalScore: {
	#RowOrigin

	// What was scored, such as em_strict.
	metric!: string
	// From 0 to 1; absent when the eval did not finish.
	score?: number
	// The standard error that the eval reported.
	stderr?:  number
	samples?: int
	// The run attempt that produced the row.
	attempt?: int
}

// #ResultProblem is a row that could not be used as it stood.
#ResultProblem: {
	// "unordered" is a point whose newest row is not known, and "unconfirmed" an aggregate that may lack
	// rows or hold stale ones. Only the check of a live pull request, which is short of API calls, gives these two.
	kind!: "unreadable" | "duplicate" | "unordered" | "unconfirmed"
	// The row is the baseline's, not the run's.
	baseline!: bool
	source!:   string
	// Why the row is unreadable, or what replaced it.
	detail!: string
}

// #EvalFloors is thresholds.yaml: the lowest passing score of each task.
#EvalFloors: {
	// By task.
	default?: [string]: number & >=0 & <=1
	// By model prefix, then task. These come before the defaults.
	models?: [string]: [string]: number & >=0 & <=1
}
