// Package decision holds what the policy decides for a pull request: one action, and the writes that carry it out.
package decision

import (
	"time"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/i18n"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/notice"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/report"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/snapshot"
)

// Version is the format of the decisions that this build reads and writes.
const Version = 1

// Decision is the next action for a pull request. schema/decision.cue documents every field.
type Decision struct {
	Version int `json:"version"`
	Proposal
	Outcome  string              `json:"outcome,omitempty"`
	Withheld string              `json:"withheld,omitempty"`
	Steps    snapshot.List[Step] `json:"steps"`
	Effects  []notice.Effect     `json:"effects,omitempty"`
	Cause    *Cause              `json:"cause,omitempty"`
	Findings []report.Finding    `json:"findings,omitempty"`
	Budget   Budget              `json:"budget"`
	// Outranked lists the other proposals, best first.
	Outranked []Proposal `json:"outranked,omitempty"`
	// Warnings are about the policy's own rules, such as a field of a proposal that nothing reads.
	Warnings []report.Finding `json:"warnings,omitempty"`
	// Settled is true when the snapshot had no evidence, and no evidence could change the decision.
	Settled bool `json:"-"`
}

// Writes reports whether applying the decision changes anything.
func (d Decision) Writes() bool { return d.Withheld == "" && len(d.Steps) > 0 }

// ReportedRuns lists the runs whose attempts the steps comment on.
func (d Decision) ReportedRuns() []int64 {
	var runs []int64
	for _, step := range d.Steps {
		if step.Report != nil {
			runs = append(runs, step.Report.Run)
		}
	}
	return runs
}

// Text returns the reason in both languages.
func (d Decision) Text() i18n.Text { return i18n.Text{En: d.Reason, Zh: d.ReasonZh} }

// Proposal is what one rule would do.
type Proposal struct {
	Action   string  `json:"action"`
	Rule     string  `json:"rule"`
	Rank     float64 `json:"rank"`
	Reason   string  `json:"reason"`
	ReasonZh string  `json:"reason_zh"`
	// Until is when a wait ends at the latest. It is zero for a wait that only an event ends.
	Until time.Time `json:"until,omitzero"`
}

// Cause is the lost attempt behind a decision.
type Cause struct {
	Class   string            `json:"class"`
	Run     int64             `json:"run"`
	Attempt int               `json:"attempt"`
	Job     string            `json:"job"`
	Failure *snapshot.Failure `json:"failure,omitempty"`
}

// Budget is what has been spent, before this decision.
type Budget struct {
	Repairs      int     `json:"repairs"`
	MaxRepairs   int     `json:"max_repairs"`
	Retries      int     `json:"retries"`
	MaxRetries   int     `json:"max_retries"`
	TotalRetries int     `json:"total_retries"`
	VoidedSweeps int     `json:"voided_sweeps"`
	GPUHours     float64 `json:"gpu_hours"`
	// MaxGPUHours is 0 when the snapshot does not say what the candidate plans to run.
	MaxGPUHours float64 `json:"max_gpu_hours,omitempty"`
}
