// Package classify finds the first real cause of a failed job. It streams logs
// and reports which signatures of the policy match where; the policy's Rego
// picks the cause from those matches.
package classify

import (
	"context"
	"slices"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/snapshot"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
)

// Source is the kind of file that a match comes from.
type Source = snapshot.LogSource

// The sources. The job log is always read, the others when it names no cause.
const (
	JobLog    Source = "job-log"
	ServerLog Source = "server-log"
	JobEvent  Source = "job-event"
)

// Matches are defined in the model, because snapshots keep them.
type (
	// Match is a line that a signature matched.
	Match = snapshot.Match
	// Meaning is what a signature says about a job.
	Meaning = snapshot.Meaning
)

// Cause is the policy's answer. With no evidence at all, Class is "unknown",
// Line is 0 and the other fields are empty.
type Cause struct {
	Class string `json:"class"`
	// Confident is false when the class is a guess, on which nothing should be repaired or stopped.
	Confident bool   `json:"confident"`
	Line      int    `json:"line"`
	Signature string `json:"signature"`
	Excerpt   string `json:"excerpt"`
	Source    Source `json:"source,omitempty"`
	File      string `json:"file,omitempty"`
	// Conclusive is false when artifacts might name a better cause.
	Conclusive bool `json:"conclusive"`
}

// Pick asks the policy for the cause among the matches of one job.
func Pick(ctx context.Context, p *policy.Policy, matches []Match) (Cause, error) {
	input := struct {
		Matches []Match `json:"matches"`
	}{append([]Match{}, matches...)}
	var cause Cause
	err := p.Eval(ctx, "data.klaud.classify.answer", input, &cause)
	return cause, err
}

// Consult adds the matches in a job's artifacts to those of its log, unless the
// log is conclusive, which only a confident answer is: then artifacts is not called, and nothing need be downloaded.
func Consult(ctx context.Context, p *policy.Policy, log []Match, artifacts func() ([]Match, error)) (Cause, []Match, error) {
	cause, err := Pick(ctx, p, log)
	if err != nil || cause.Conclusive {
		return cause, log, err
	}
	more, err := artifacts()
	if err != nil || len(more) == 0 {
		return cause, log, err
	}
	all := slices.Concat(log, more)
	cause, err = Pick(ctx, p, all)
	return cause, all, err
}
