// Package results reads benchmark and eval rows, from sweep artifacts and from
// the dashboard, into one model, and pairs measurements with their baseline.
// It judges nothing: the rules in policy/rules/results do, from a [Comparison].
package results

import "fmt"

// Scenarios, under the names that master configs use.
const (
	FixedSeqLen = "fixed-seq-len"
	Agentic     = "agentic-coding"
)

// Role is the parallelism of one kind of worker.
type Role struct {
	Workers     int  `json:"workers"`
	TP          int  `json:"tp"`
	EP          int  `json:"ep"`
	PP          int  `json:"pp"`
	DCP         int  `json:"dcp"`
	PCP         int  `json:"pcp"`
	DPAttention bool `json:"dp_attention"`
	// DWDP is known for a planned point only.
	DWDP int `json:"dwdp,omitempty"`
}

// Setup is what serves a model. A deployment that does not split prefill from
// decode has only Prefill, however its row spells that.
type Setup struct {
	// Model is the model prefix, such as dsv4.
	Model string `json:"model"`
	// Hardware is the GPU type, such as gb200.
	Hardware     string `json:"hardware"`
	Framework    string `json:"framework"`
	Precision    string `json:"precision"`
	SpecDecoding string `json:"spec_decoding"`
	Multinode    bool   `json:"multinode"`
	Prefill      Role   `json:"prefill"`
	Decode       Role   `json:"decode,omitzero"`
}

// PointID identifies a benchmark point. It leaves out the image, so it holds
// across an image bump.
type PointID struct {
	Setup
	Scenario string `json:"scenario"`
	// ISL and OSL are 0 for AgentX.
	ISL     int  `json:"isl"`
	OSL     int  `json:"osl"`
	Offload bool `json:"offload"`
	// Backend names the KV offload backend, which the dashboard does not publish.
	Backend string `json:"backend,omitempty"`
	Conc    int    `json:"conc"`
}

// Origin says where a row came from. Only dashboard rows have a date and a run.
type Origin struct {
	// Source is the file, artifact or URL, and the row within it.
	Source string `json:"source,omitempty"`
	Image  string `json:"image,omitempty"`
	Date   string `json:"date,omitempty"`
	RunID  int64  `json:"run_id,omitempty"`
}

// Metrics holds a point's numbers; nil means not measured. The last four are
// the dashboard's axes: P90 for AgentX and the median otherwise.
type Metrics struct {
	// TotalTPS and OutputTPS are tokens a second for each GPU; where prefill
	// and decode are split, OutputTPS counts decode GPUs only.
	TotalTPS      *float64 `json:"total_tps,omitempty"`
	OutputTPS     *float64 `json:"output_tps,omitempty"`
	MeanTTFT      *float64 `json:"mean_ttft_ms,omitempty"`
	MeanTPOT      *float64 `json:"mean_tpot_ms,omitempty"`
	TTFT          *float64 `json:"ttft_ms,omitempty"`
	E2EL          *float64 `json:"e2el_ms,omitempty"`
	Intvty        *float64 `json:"intvty,omitempty"`
	E2ENormIntvty *float64 `json:"e2e_norm_intvty,omitempty"`
}

// Requests counts the requests made after the warm-up.
type Requests struct {
	Total  int `json:"total"`
	Failed int `json:"failed"`
}

// Measurement is what one run of a point produced.
type Measurement struct {
	Origin
	// RowID is the dashboard's id for the row.
	RowID       int64  `json:"row_id,omitempty"`
	Fingerprint string `json:"fingerprint,omitempty"`
	// Dataset is the last part of an AgentX dataset's name, where known.
	Dataset string `json:"dataset,omitempty"`
	// Duration is how many seconds an AgentX point was measured for, where known.
	Duration *float64 `json:"duration_seconds,omitempty"`
	// NotFinite names the row's fields that are NaN or infinite.
	NotFinite []string `json:"not_finite,omitempty"`
	// Failed is set when the row itself says that the benchmark failed.
	Failed   bool      `json:"failed"`
	Metrics  Metrics   `json:"metrics"`
	Requests *Requests `json:"requests,omitempty"`
}

// Point is one benchmark row.
type Point struct {
	PointID
	Measurement
}

// EvalID identifies an eval.
type EvalID struct {
	Setup
	Suite string `json:"suite"`
	// Task is the suite's name again, unless the suite has several tasks.
	Task string `json:"task"`
	Conc int    `json:"conc"`
}

// Score is what one run of an eval produced.
type Score struct {
	Origin
	Metric string `json:"metric"`
	// Value runs from 0 to 1; it is nil when the eval did not finish.
	Value   *float64 `json:"score,omitempty"`
	StdErr  *float64 `json:"stderr,omitempty"`
	Samples int      `json:"samples,omitempty"`
	// NotFinite names the row's fields that are NaN or infinite.
	NotFinite []string `json:"not_finite,omitempty"`
	// Attempt is the run attempt that produced an artifact row, where known.
	Attempt int `json:"attempt,omitempty"`
}

// Eval is one eval row.
type Eval struct {
	EvalID
	Score
}

// Kinds of [RowFault].
const (
	Unreadable = "unreadable"
	Duplicate  = "duplicate"
	// The others are what [Collect] left open, to stay within its calls. Unordered is a point whose newest
	// row is not known, and Unconfirmed an aggregate that may lack rows or hold stale ones.
	Unordered   = "unordered"
	Unconfirmed = "unconfirmed"
)

// RowFault is a row that could not be used as it stood.
type RowFault struct {
	Kind string `json:"kind"`
	// Baseline is set in a [Comparison] for a row of the baseline.
	Baseline bool   `json:"baseline"`
	Source   string `json:"source"`
	Detail   string `json:"detail"`
}

// Set is the rows of one side of a comparison, oldest first.
type Set struct {
	Points   []Point    `json:"points,omitempty"`
	Evals    []Eval     `json:"evals,omitempty"`
	Problems []RowFault `json:"problems,omitempty"`
}

// Add appends the rows of other, which count as newer.
func (s *Set) Add(other Set) {
	s.Points = append(s.Points, other.Points...)
	s.Evals = append(s.Evals, other.Evals...)
	s.Problems = append(s.Problems, other.Problems...)
}

// Empty reports whether the set has neither a point nor an eval.
func (s Set) Empty() bool { return len(s.Points) == 0 && len(s.Evals) == 0 }

// CheckReadable fails when the set had rows and none of them could be read.
func (s Set) CheckReadable() error {
	if !s.Empty() || len(s.Problems) == 0 {
		return nil
	}
	return fmt.Errorf("%s: %s", s.Problems[0].Source, s.Problems[0].Detail)
}

// Baseline is what the dashboard published for some configs. It is empty when
// nothing was published.
type Baseline struct {
	Set
	// Sources lists the dashboard URLs that supplied the rows.
	Sources []string `json:"sources,omitempty"`
	// Gaps says why rows that might be expected are absent.
	Gaps []Gap `json:"gaps,omitempty"`
}

// Gap is a reason why a config's baseline is missing or partial.
type Gap struct {
	Config string `json:"config"`
	// Reason is one of the Gap constants.
	Reason string `json:"reason"`
}

// Reasons for a [Gap].
const (
	GapUnknownModel = "unknown-model"
	GapUnpublished  = "unpublished"
	GapUnverified   = "unverified"
)

// Expected is what a run should measure.
type Expected struct {
	Points []ExpectedPoint
	Evals  []ExpectedEval
}

// ExpectedPoint is a point of a config, and the image that the config names.
type ExpectedPoint struct {
	PointID
	Config, Image string
	// Runner is the config's runner label.
	Runner string
}

// ExpectedEval is a default eval of a config.
type ExpectedEval struct {
	EvalID
	Config, Runner string
}
