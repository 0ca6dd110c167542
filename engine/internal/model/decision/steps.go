package decision

import (
	"github.com/klaud-policy/klaud-policy/engine/internal/model/snapshot"
)

// The kinds of step.
const (
	DoRecord       = "record"
	DoReport       = "report"
	DoEvidence     = "evidence"
	DoCleanup      = "cleanup"
	DoOutcome      = "outcome"
	DoUse          = "use"
	DoStatus       = "status"
	DoLabel        = "label"
	DoUnlabel      = "unlabel"
	DoDispatch     = "dispatch"
	DoRerun        = "rerun"
	DoCancel       = "cancel"
	DoCommit       = "commit"
	DoReady        = "ready"
	DoClose        = "close"
	DoDeleteBranch = "delete-branch"
	DoRelease      = "release"
)

// Step is one write. Do says which, and so which other fields are set.
type Step struct {
	Do       string            `json:"do"`
	Record   *snapshot.Record  `json:"record,omitempty"`
	Report   *AttemptComment   `json:"report,omitempty"`
	Name     string            `json:"name,omitempty"`
	Add      []string          `json:"add,omitempty"`
	Remove   []string          `json:"remove,omitempty"`
	Workflow string            `json:"workflow,omitempty"`
	Inputs   map[string]string `json:"inputs,omitempty"`
	Run      int64             `json:"run,omitempty"`
	Attempt  int               `json:"attempt,omitempty"`
	Message  string            `json:"message,omitempty"`
	Knobs    []KnobMove        `json:"knobs,omitempty"`
	Entry    *Entry            `json:"entry,omitempty"`
	Merge    string            `json:"merge,omitempty"`
	Link     string            `json:"link,omitempty"`
}

// AttemptComment says which attempt's comment to write, and under what title.
type AttemptComment struct {
	snapshot.AttemptStatus
	Kind   string `json:"kind"`
	Number int    `json:"number"`
	// Replaces is an earlier attempt of the run whose comment is written over, or 0.
	Replaces int `json:"replaces,omitempty"`
}

// KnobMove changes one value of a knob, or writes one that the recipe lacks.
type KnobMove struct {
	File string  `json:"file"`
	At   string  `json:"at"`
	From float64 `json:"from"`
	To   float64 `json:"to"`
}

// Entry is the changelog entry to append.
type Entry struct {
	Keys []string `json:"keys"`
	// Scenarios is absent from the decisions of older policies, and then means all that the keys run.
	Scenarios   []string `json:"scenarios,omitempty"`
	Description string   `json:"description"`
	Link        string   `json:"link"`
}

// Comment is what a reader would see of the comment that a step posts.
type Comment struct {
	// Step counts from 1.
	Step int    `json:"step"`
	Body string `json:"body"`
	// Error says why the comment could not be written.
	Error string `json:"error,omitempty"`
}
