// Package snapshot holds what one observation of a pull request saw. It has raw facts only:
// the policy derives budgets, preemption, starvation and which runs still count.
// schema/snapshot.cue documents every field.
package snapshot

import (
	"time"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/i18n"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/results"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/waiver"
)

// Version is the format of the snapshots that this build reads and writes.
const Version = 1

// Snapshot is the whole input of a decision.
type Snapshot struct {
	Version    int        `json:"version"`
	Time       time.Time  `json:"time"`
	Repository string     `json:"repository"`
	Actor      string     `json:"actor"`
	Pull       Pull       `json:"pull"`
	Candidate  *Candidate `json:"candidate,omitempty"`
	Ledger     *Ledger    `json:"ledger,omitempty"`
	// Commits, Runs and Records are oldest first.
	Commits List[Commit]        `json:"commits"`
	Runs    List[Run]           `json:"runs"`
	Records List[Record]        `json:"records"`
	Reports List[AttemptStatus] `json:"reports"`
	Waivers waiver.Input        `json:"waivers"`
	// Evidence and Results are absent from a glance, which is all that waiting needs.
	Evidence *Evidence           `json:"evidence,omitempty"`
	Results  *results.Comparison `json:"results,omitempty"`
	Unknown  []Unknown           `json:"unknown,omitempty"`
}

// The states of a pull request.
const (
	Open   = "open"
	Closed = "closed"
	Merged = "merged"
)

// Pull is the pull request itself.
type Pull struct {
	Number  int          `json:"number"`
	URL     string       `json:"url"`
	State   string       `json:"state"`
	Draft   bool         `json:"draft"`
	Author  string       `json:"author"`
	Base    string       `json:"base"`
	Branch  string       `json:"branch"`
	Head    string       `json:"head"`
	Labels  List[string] `json:"labels"`
	Adopter string       `json:"adopter,omitempty"`
}

// Candidate is the image bump that the pull request carries.
type Candidate struct {
	ID       string   `json:"id"`
	File     string   `json:"file"`
	Keys     []string `json:"keys"`
	Image    string   `json:"image"`
	Upstream bool     `json:"upstream,omitempty"`
	// Runners are the configs' runner labels. The ledger keeps them, so that a glance has them too.
	Runners []string `json:"runners,omitempty"`
}

// Ledger is what the ledger comment holds besides the candidate and its records.
type Ledger struct {
	// Comment is 0 until the ledger has been posted.
	Comment int64  `json:"comment"`
	Owner   string `json:"owner"`
	Claim   string `json:"claim,omitempty"`
}

// Commit is a commit of the branch, along first parents.
type Commit struct {
	SHA           string `json:"sha"`
	Committer     string `json:"committer"`
	Subject       string `json:"subject"`
	Action        string `json:"action,omitempty"`
	ChangesInputs bool   `json:"changes_inputs,omitempty"`
}

// Record is an entry of the pull request's ledger: an action that began, or a step that was refused.
type Record struct {
	Action    string     `json:"action"`
	Rule      string     `json:"rule,omitempty"`
	Time      time.Time  `json:"time"`
	Head      string     `json:"head,omitempty"`
	Run       int64      `json:"run,omitempty"`
	Attempt   int        `json:"attempt,omitempty"`
	Cause     string     `json:"cause,omitempty"`
	Direction string     `json:"direction,omitempty"`
	External  bool       `json:"external,omitempty"`
	Outcome   string     `json:"outcome,omitempty"`
	Reason    *i18n.Text `json:"reason,omitempty"`
	Waivers   string     `json:"waivers,omitempty"`
	Done      bool       `json:"done,omitempty"`
	Refused   string     `json:"refused,omitempty"`
	Message   string     `json:"message,omitempty"`
	// Jobs are the hung jobs that a cancel ends.
	Jobs []int64 `json:"jobs,omitempty"`
	// Free are the attempts whose retries are not charged, because their cause was shared.
	Free []int `json:"free,omitempty"`
	// GPUHours and MaxGPUHours are the budget as it stood. Both are 0 where it was not counted.
	GPUHours    float64 `json:"gpu_hours,omitempty"`
	MaxGPUHours float64 `json:"max_gpu_hours,omitempty"`
}

// AttemptStatus is the status that an attempt's comment shows.
type AttemptStatus struct {
	Run     int64  `json:"run"`
	Attempt int    `json:"attempt"`
	Status  string `json:"status"`
}

// Unknown is something that the observation could not learn, and what it assumed instead.
type Unknown struct {
	Fact string `json:"fact"`
	Why  string `json:"why"`
}
