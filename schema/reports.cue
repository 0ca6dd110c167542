package schema

// #ReportData is what each template in reports/ can read, by the template's name.
// A field that is called quoted holds other people's text: a template can print it
// and test whether it is empty, but cannot look inside it. An absent text is "".
#ReportData: {
	title: {
		// The config keys, joined by commas.
		keys:   string
		engine: string
		// The new image's tag.
		tag: string
	}
	body: {
		// Quoted.
		goal: string
		// One item with no key, or one for each config when their old images differ. All quoted.
		baselines: [...{key: string, date: string, image: string}]
		// What all points share, such as the workload.
		conditions: string
		// The dashboard's answers that supplied the baseline.
		sources: [...#ReportLink]
		// The configs that have no baseline. The key is quoted; the reason ends the id of a reports.gap text.
		gaps: [...{key: string, reason: string}]
		// What points.tmpl and evals.tmpl wrote.
		points:    string
		evals:     string
		has_evals: bool
		// How many rows were left out to make the body fit.
		more_rows: int
	}
	attempt: {
		// One of initial, repair, infrastructure-retry and final.
		kind: string
		// The 1 and the 5 of "Repair 1/5".
		number: int
		budget: int
		// One of queued, running, passed, failed, cancelled and deferred.
		status:     string
		run:        int
		attempt:    int
		url:        string
		time:       string
		conditions: string
		// These four are quoted.
		image:  string
		head:   string
		change: string
		next:   string
		// What points.tmpl, evals.tmpl and evidence.tmpl wrote.
		points:   string
		evals:    string
		evidence: string
		// The tables are in numbered comments.
		continued: bool
	}
	"attempt-part": {
		run:        int
		attempt:    int
		part:       int
		conditions: string
		points:     string
		evals:      string
	}
	notice: {
		// A word such as blocked or escalated.
		status: string
		// Quoted.
		message:  string
		evidence: string
	}
	cleanup: outcome: string
	outcome: {
		// A word such as validated or aborted.
		outcome: string
		// The reason code of InferenceX's own bot.
		code: string
		// How many repairs were made; "" when that is unknown.
		repairs: string
		runs: [...#ReportLink]
		// Quoted.
		why:      string
		evidence: string
	}
	// The newest 30 records. The rule, head and note are quoted.
	ledger: records: [...{time: string, action: string, rule: string, head: string, note: string}]
	evidence: {
		// Quoted, as a fenced block. Give it lines of its own.
		log: string
		// At most 10, errors first. Both fields are quoted.
		findings: [...{rule: string, message: string}]
		more_findings: int
	}
	points: {
		// The table shows the baseline, not an attempt.
		baseline: bool
		// Concurrency alone tells the rows apart.
		one_curve: bool
		rows: [...#ReportPoint]
	}
	evals: rows: [...#ReportEval]
}

// #ReportLink is a link to a run, or to an answer of the dashboard.
#ReportLink: {
	number: int
	url:    string
}

// #ReportPoint is a row of a table of points.
#ReportPoint: {
	// What a note calls the row.
	label: string
	conc:  int
	// One of passed, failed, cancelled, pending and unavailable.
	result: string
	// Formatted numbers. In an attempt, the last three include their change.
	total:  string
	output: string
	ttft:   string
	tpot:   string
	// How many requests failed; "" when that is unknown.
	errors: string
	// Why the row shows no change, as the end of the id of a reports.note text.
	no_delta: string
	// The baseline lacks a latency.
	baseline_gap: bool
	// These four are quoted, and explain no_delta.
	unpublished_key:   string
	unpublished_image: string
	dataset:           string
	baseline_dataset:  string
}

// #ReportEval is a row of a table of evals.
#ReportEval: {
	// Quoted.
	label: string
	// Either passed or failed.
	result:  string
	score:   string
	samples: string
	// Why the row shows no change, as the end of the id of a reports.note text.
	no_delta: string
}
