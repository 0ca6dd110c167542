package snapshot

import "github.com/klaud-policy/klaud-policy/engine/internal/model/report"

// What capacity telemetry said. Its values are private and stay out of the snapshot.
const (
	CapacityFree    = "free"
	CapacityNone    = "none"
	CapacityUnknown = "unknown"
)

// Evidence is what only a closer look at the repository and the runs shows.
type Evidence struct {
	Judgement

	Findings  List[report.Finding] `json:"findings"`
	Changelog Changelog            `json:"changelog"`
	Main      Main                 `json:"main"`
	Knobs     Knobs                `json:"knobs"`
	Sweep     *SweepResults        `json:"sweep,omitempty"`
	Capacity  string               `json:"capacity,omitempty"`
	Planned   *Planned             `json:"planned,omitempty"`
	// Scenarios are the kinds of workload that the configs have, as a changelog entry names them.
	Scenarios []string `json:"scenarios,omitempty"`
	// Owners are the code owners of the master file, and OldImages the images that the candidate replaces.
	Owners    []string `json:"owners,omitempty"`
	OldImages []string `json:"old_images,omitempty"`
	// RecentFailures are those of this and the other recent candidates, while a job has failed as infra.
	RecentFailures []JobFailure `json:"recent_failures,omitempty"`
}

// Planned is what a smoke run and a sweep of the head measure.
type Planned struct {
	Smoke List[PlannedPoint] `json:"smoke"`
	Sweep List[PlannedPoint] `json:"sweep"`
}

// PlannedPoint is the size of a benchmark point or an eval.
type PlannedPoint struct {
	Conc    int `json:"conc"`
	Workers int `json:"workers"`
	GPUs    int `json:"gpus"`
}

// Changelog says whether the head has an entry for the candidate.
type Changelog struct {
	File     string `json:"file"`
	HasEntry bool   `json:"has_entry"`
}

// Main is what merging the base branch would do.
type Main struct {
	SHA           string       `json:"sha"`
	Conflicts     List[string] `json:"conflicts"`
	ChangesInputs bool         `json:"changes_inputs"`
}

// SweepResults describes the results of the newest green sweep.
type SweepResults struct {
	Run       int64        `json:"run"`
	Expired   bool         `json:"expired,omitempty"`
	Uncovered List[string] `json:"uncovered"`
	// Findings are derived from Snapshot.Results at each decision, where that is present.
	Findings List[report.Finding] `json:"findings"`
}
