package record

import (
	"github.com/klaud-policy/klaud-policy/engine/internal/model/i18n"
)

// The types in this file are the wire format of upstream's bot. It rejects
// keys that it does not know, so they must not gain any of ours.

// Baseline is the record in the body of upstream's pull requests.
type Baseline struct {
	Family string `json:"family"`
	// Date is nil when nothing was published.
	Date        *string                `json:"date"`
	Image       string                 `json:"image"`
	Goal        i18n.Text              `json:"goal"`
	Sources     []string               `json:"sources"`
	Points      []Point                `json:"points"`
	Evals       []Eval                 `json:"evals"`
	Retirements []Retirement           `json:"retirements,omitempty"`
	Keys        map[string]KeyBaseline `json:"keys,omitempty"`
}

// KeyBaseline is one config's part of a baseline with mixed images.
type KeyBaseline struct {
	Image string  `json:"image"`
	Date  *string `json:"date"`
	// Points holds the keys of its points. They are recorded only if it has no date.
	Points []string `json:"points"`
}

// Retirement names baseline points whose scenario was later withdrawn.
type Retirement struct {
	Scenario    string   `json:"scenario"`
	Date        string   `json:"date"`
	PRLink      string   `json:"pr-link"`
	ModelPrefix string   `json:"model-prefix"`
	ISL         *int     `json:"isl"`
	OSL         *int     `json:"osl"`
	Points      []string `json:"points"`
}

// Attempt reports one attempt of a workflow run.
type Attempt struct {
	// Kind is initial, repair, infrastructure-retry or final.
	Kind   string `json:"kind"`
	Number int    `json:"number"`
	// Head is the run's head_sha, which for a smoke run is main's commit.
	Head       string `json:"head"`
	Image      string `json:"image"`
	RunID      int64  `json:"run-id"`
	RunAttempt int    `json:"run-attempt"`
	// Status is queued, running, passed, failed, cancelled or deferred.
	Status             string    `json:"status"`
	Change             i18n.Text `json:"change"`
	Next               i18n.Text `json:"next"`
	Finding            *string   `json:"finding"`
	BenchmarksExpected int       `json:"benchmarks-expected"`
	BenchmarksPassed   int       `json:"benchmarks-passed"`
	EvalsExpected      int       `json:"evals-expected"`
	EvalsPassed        int       `json:"evals-passed"`
	Rows
}

// Rows is the tables of an attempt, or one part of them.
type Rows struct {
	Points []Point `json:"points"`
	Evals  []Eval  `json:"evals"`
}

// Provenance names the run behind a row, where it is known.
type Provenance struct {
	RunID      *int64  `json:"run-id"`
	Head       *string `json:"head"`
	RunAttempt *int    `json:"run-attempt"`
}

// Point is a row of a benchmark table.
type Point struct {
	Key      string  `json:"key"`
	Label    string  `json:"label"`
	Conc     int     `json:"conc"`
	Scenario string  `json:"scenario"`
	Dataset  *string `json:"dataset"`
	Values   Values  `json:"values"`
	// Result is passed, failed, cancelled, pending or unavailable.
	Result string `json:"result"`
	Provenance
}

// Values is what a point measured.
type Values struct {
	TotalTPS      *float64 `json:"total-tps-gpu"`
	OutputTPS     *float64 `json:"output-tps-gpu"`
	TTFT          *float64 `json:"ttft-ms"`
	TPOT          *float64 `json:"tpot-ms"`
	RequestErrors *float64 `json:"request-errors"`
	// LatencyStatistic is mean or median.
	LatencyStatistic string `json:"latency-statistic"`
	// Dashboard is absent from older records.
	Dashboard *Axes `json:"dashboard,omitempty"`
}

// Axes is a point's place on the dashboard's charts.
type Axes struct {
	Intvty        *float64 `json:"intvty"`
	E2EL          *float64 `json:"e2el-ms"`
	TTFT          *float64 `json:"ttft-ms"`
	E2ENormIntvty *float64 `json:"e2e-norm-intvty"`
}

// Eval is a row of an eval table.
type Eval struct {
	Key     string   `json:"key"`
	Suite   string   `json:"suite"`
	Metric  string   `json:"metric"`
	Label   string   `json:"label"`
	Score   *float64 `json:"score"`
	Samples *int     `json:"samples"`
	// Result is passed, failed or unavailable.
	Result string `json:"result"`
	Provenance
}

// Ending is a cleanup or an outcome record.
type Ending struct {
	Head    string  `json:"head"`
	Outcome Outcome `json:"outcome"`
	// Validation is set only in the outcome record of a validated candidate.
	Validation *Validation `json:"validation"`
}

// Outcome says how a candidate ended.
type Outcome struct {
	// Name is as written: no-capacity in newer records is capacity-deferred in older ones.
	Name        string  `json:"outcome"`
	Phase       string  `json:"phase"`
	PullRequest int     `json:"pull-request"`
	RunIDs      []int64 `json:"run-ids"`
	RepairsUsed *int    `json:"repairs-used"`
	ReasonCode  string  `json:"reason-code,omitempty"`
}

// Validation names the sweep that validated a candidate.
type Validation struct {
	Head       string `json:"head"`
	RunID      int64  `json:"run-id"`
	RunAttempt int    `json:"run-attempt"`
}
