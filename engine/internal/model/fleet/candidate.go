package fleet

import (
	"time"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/i18n"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/snapshot"
)

// The stages of a candidate. The first four are at work, the next three await a person, and the last two are over.
const (
	// Opening is a pull request whose start was cut short, and Started one that has launched nothing yet.
	Opening = "opening"
	Started = "started"
	Smoke   = "smoke"
	Sweep   = "sweep"
	Paused  = "paused"
	Ready   = "ready"
	Handoff = "handoff"
	Merged  = "merged"
	Closed  = "closed"
)

// Candidate is an image bump's pull request, ours or upstream's.
type Candidate struct {
	Number   int                   `json:"number"`
	URL      string                `json:"url"`
	Upstream bool                  `json:"upstream,omitempty"`
	Labels   snapshot.List[string] `json:"labels"`
	// File, Keys and Image are empty when neither its records nor its diff tell them.
	File  string                `json:"file,omitempty"`
	Keys  snapshot.List[string] `json:"keys"`
	Image string                `json:"image,omitempty"`
	// Clusters are the runner labels of its configs.
	Clusters snapshot.List[string] `json:"clusters"`
	Stage    string                `json:"stage"`
	// Outcome is the lifecycle's, once it has paused or ended. UpstreamOutcome and ReasonCode are in upstream's words.
	Outcome         string `json:"outcome,omitempty"`
	UpstreamOutcome string `json:"upstream_outcome,omitempty"`
	ReasonCode      string `json:"reason_code,omitempty"`
	// Action, Rule and Reason are those of the record of our ledger that began its cleanup, or else of the newest.
	Action string     `json:"action,omitempty"`
	Rule   string     `json:"rule,omitempty"`
	Reason *i18n.Text `json:"reason,omitempty"`
	Opened time.Time  `json:"opened"`
	// Acted is the time of the newest record, and Ended is when the pull request was closed or merged.
	Acted   time.Time `json:"acted,omitzero"`
	Ended   time.Time `json:"ended,omitzero"`
	Repairs int       `json:"repairs"`
	Retries int       `json:"retries"`
	// GPUHours and MaxGPUHours are as of the newest record that counted them. Upstream counts none.
	GPUHours    float64 `json:"gpu_hours"`
	MaxGPUHours float64 `json:"max_gpu_hours,omitempty"`
	// Failures are oldest first.
	Failures snapshot.List[snapshot.JobFailure] `json:"failures"`
}
