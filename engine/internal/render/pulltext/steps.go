package pulltext

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/decision"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/i18n"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/record"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/results"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/snapshot"
)

// StepComments writes the comments of one decision's steps. A dry run quotes the same ones that are posted.
type StepComments struct {
	Writer *Writer
	// Snapshot is that of a candidate.
	Snapshot snapshot.Snapshot
	Decision decision.Decision
}

// Quotes returns what a reader would see of the comments, by step. Steps that post none, or only the ledger, are left out.
func (c StepComments) Quotes() (quotes []decision.Comment) {
	for i, step := range c.Decision.Steps {
		var body string
		var err error
		quote := decision.Comment{Step: i + 1}
		switch step.Do {
		case decision.DoReport:
			var parts []string
			body, parts, err = c.Report(*step.Report)
			body = paragraphs(append([]string{body}, parts...)...)
		case decision.DoEvidence:
			body, err = c.Pause()
		case decision.DoCleanup, decision.DoOutcome:
			body, err = c.Ending(step.Do)
		default:
			continue
		}
		if quote.Body = record.Visible(body); err != nil {
			quote.Error = err.Error()
		}
		quotes = append(quotes, quote)
	}
	return quotes
}

// owner names the candidate in the hidden records. A snapshot that was written by hand may have no ledger.
func (c StepComments) owner() record.Owner {
	if c.Snapshot.Ledger == nil {
		return "unknown"
	}
	return record.Owner(c.Snapshot.Ledger.Owner)
}

func (c StepComments) evidence() Evidence {
	budget := c.Decision.Budget
	evidence := Evidence{Findings: c.Decision.Findings, Hours: GPUHours{Spent: budget.GPUHours, Budget: budget.MaxGPUHours}}
	if cause := c.Decision.Cause; cause != nil && cause.Failure != nil {
		evidence.Log = cause.Failure.Excerpt
	}
	return evidence
}

// Pause says why the lifecycle pauses and asks the code owners. Its marker is the same for one head.
func (c StepComments) Pause() (string, error) {
	hidden, err := record.Encode("pause:"+c.Snapshot.Pull.Head, c.Decision.Rule)
	var owners []string
	if c.Snapshot.Evidence != nil {
		owners = c.Snapshot.Evidence.Owners
	}
	return hidden + c.Writer.Notice(c.Decision.Outcome, c.Decision.Text(), c.evidence(), owners...), err
}

// Ending is the comment with upstream's record, for the step cleanup or outcome.
func (c StepComments) Ending(which string) (string, error) {
	s, d := c.Snapshot, c.Decision
	ending := record.Ending{Head: s.Pull.Head, Outcome: record.Outcome{
		Name: d.Outcome, Phase: "targeted", PullRequest: s.Pull.Number, RepairsUsed: &d.Budget.Repairs,
	}}
	for _, run := range s.Runs {
		if ending.Outcome.RunIDs = append(ending.Outcome.RunIDs, run.ID); run.Kind == snapshot.Sweep {
			ending.Outcome.Phase = "final-sweep"
		}
		if slices.ContainsFunc(d.Steps, func(step decision.Step) bool { return step.Do == decision.DoUse && step.Run == run.ID }) {
			ending.Validation = &record.Validation{Head: run.Head, RunID: run.ID, RunAttempt: run.Attempt}
		}
	}
	if which == decision.DoCleanup {
		return c.Writer.Cleanup(c.owner(), ending)
	}
	return c.Writer.Outcome(c.owner(), ending, c.cleanupReason(), c.evidence())
}

// cleanupReason is the reason that began the cleanup, now or some reconciles ago. A validated candidate has none.
func (c StepComments) cleanupReason() i18n.Text {
	for _, r := range c.Snapshot.Records {
		if r.Action == c.Decision.Action && r.Reason != nil {
			return *r.Reason
		}
	}
	for _, step := range c.Decision.Steps {
		if r := step.Record; r != nil && r.Outcome != "" && !r.Done {
			return c.Decision.Text()
		}
	}
	return i18n.Text{}
}

// Report is the comment of an attempt with its results so far, and the further comments that a long table needs.
func (c StepComments) Report(r decision.AttemptComment) (comment string, parts []string, err error) {
	s, budget := c.Snapshot, c.Decision.Budget
	at := slices.IndexFunc(s.Runs, func(run snapshot.Run) bool { return run.ID == r.Run })
	if at < 0 {
		return "", nil, fmt.Errorf("run %d is not ours", r.Run)
	}
	run := s.Runs[at]
	change := i18n.Values{"commit": fmt.Sprintf("%.12s", run.Head)}
	for _, commit := range s.Commits {
		if commit.SHA == run.Head {
			change["subject"] = commit.Subject
		}
	}
	attempt := Attempt{
		Attempt: record.Attempt{
			Kind: r.Kind, Number: r.Number, Status: r.Status, RunID: r.Run, RunAttempt: r.Attempt,
			Head: cmp.Or(run.WorkflowHead, run.Head), Image: s.Candidate.Image,
			Change: c.Writer.texts.Format("lifecycle.change."+r.Kind, change), Next: c.Decision.Text(),
		},
		Owner: c.owner(), Budget: budget.MaxRepairs, Time: s.Time,
		Lacking: func(id results.PointID) string { return outcomeOf(run.Jobs, id.Conc) }, Evidence: c.evidence(),
	}
	if run.Results != nil {
		attempt.Results = plannedOnly(*run.Results)
	}
	// The pause that follows lists the findings.
	attempt.Evidence.Findings = nil
	if r.Kind == "infrastructure-retry" {
		attempt.Budget = budget.MaxRetries
	}
	return c.Writer.Attempt(attempt)
}

// plannedOnly drops the baseline's rows that the run neither planned nor measured, as a smoke run has many.
func plannedOnly(c results.Comparison) results.Comparison {
	c.Points = slices.DeleteFunc(slices.Clone(c.Points), func(p results.PointPair) bool { return len(p.Configs) == 0 && p.Result == nil })
	c.Evals = slices.DeleteFunc(slices.Clone(c.Evals), func(e results.EvalPair) bool { return len(e.Configs) == 0 && e.Result == nil })
	return c
}

// outcomeOf says what became of the benchmark jobs of a concurrency, or "" unless they were all lost alike.
// A job's name ends in its concurrencies, as in c4x8, and is all that ties it to a point.
func outcomeOf(jobs []snapshot.Job, conc int) string {
	named := regexp.MustCompile(fmt.Sprintf(`\bc(\d+x)*%d(x\d+)*\b`, conc))
	var outcomes []string
	for _, job := range jobs {
		if named.MatchString(job.Name) && !strings.Contains(job.Name, "eval") && job.Conclusion != "success" {
			outcomes = append(outcomes, map[string]string{"failure": "failed", "timed_out": "failed", "cancelled": "cancelled"}[job.Conclusion])
		}
	}
	if len(slices.Compact(outcomes)) != 1 {
		return ""
	}
	return outcomes[0]
}
