// Package status holds the operator's view of the bot's work. docs/status.md documents every field.
package status

import (
	"time"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/decision"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/fleet"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/snapshot"
)

// Version is the format of the reports that this build writes.
const Version = 1

// Report is what the bot is doing, what holds it back, and what it would do next.
type Report struct {
	Version    int       `json:"version"`
	Time       time.Time `json:"time"`
	Repository string    `json:"repository"`
	AtWork     int       `json:"at_work"`
	MaxAtWork  int       `json:"max_at_work"`
	// Candidates has the open ones first. Each part is newest first.
	Candidates   snapshot.List[Candidate]   `json:"candidates"`
	SharedCauses snapshot.List[SharedCause] `json:"shared_causes"`
	Holds        snapshot.List[fleet.Hold]  `json:"holds"`
	// Next are the picks of a plan made now, and Stale the families that it would skip although they may be behind.
	Next    snapshot.List[fleet.Choice]  `json:"next"`
	Stale   snapshot.List[fleet.Choice]  `json:"stale"`
	Unknown snapshot.List[fleet.Unknown] `json:"unknown"`
	// Issue is set when the status issue was to be kept up to date.
	Issue *Issue `json:"issue,omitempty"`
}

// Candidate is a candidate with what the lifecycle makes of it now.
type Candidate struct {
	fleet.Candidate
	// Next and Budget are set for an open candidate that we drive, unless it could not be observed.
	Next   *decision.Proposal `json:"next,omitempty"`
	Budget *decision.Budget   `json:"budget,omitempty"`
	// Waits says what an open candidate waits for, or why an ended one ended.
	Waits   string `json:"waits_for"`
	WaitsZh string `json:"waits_for_zh"`
}

// Open reports whether the pull request is still open.
func (c Candidate) Open() bool { return c.Stage != fleet.Merged && c.Stage != fleet.Closed }

// SharedCause is a runner or a cluster that fails several candidates in the same way.
type SharedCause struct {
	Clusters []string  `json:"clusters"`
	Pulls    []int     `json:"pulls"`
	Until    time.Time `json:"until"`
	Reason   string    `json:"reason"`
	ReasonZh string    `json:"reason_zh"`
}

// What can become of the status issue.
const (
	Created   = "created"
	Updated   = "updated"
	Reopened  = "reopened"
	Unchanged = "unchanged"
	// Busy means that another process is creating it.
	Busy = "busy"
)

// Issue is what became of the status issue.
type Issue struct {
	Number int    `json:"number,omitempty"`
	URL    string `json:"url,omitempty"`
	Result string `json:"result"`
}
