package act

import (
	"context"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/decision"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/i18n"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/record"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/results"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/snapshot"
	"github.com/klaud-policy/klaud-policy/engine/internal/render/pulltext"
)

// report writes the comment of an attempt, with its results so far.
func (app *application) report(ctx context.Context, r decision.AttemptComment) error {
	s := app.snapshot
	at := slices.IndexFunc(s.Runs, func(run snapshot.Run) bool { return run.ID == r.Run })
	if at < 0 {
		return fmt.Errorf("run %d is not ours", r.Run)
	}
	var comparison results.Comparison
	if measured := s.Runs[at].Results; measured != nil {
		comparison = *measured
	}
	comment, parts, err := app.Texts.Attempt(app.attempt(r, s.Runs[at], plannedOnly(comparison)))
	if err != nil {
		return unfit(err)
	}
	comment = app.withJudgement(comment)
	for _, part := range parts {
		if err := app.post(ctx, part); err != nil {
			return err
		}
	}
	if r.Replaces == 0 {
		return app.post(ctx, comment)
	}
	replaced, err := app.ledger.Owner.Attempt(record.Attempt{RunID: r.Run, RunAttempt: r.Replaces}, nil)
	if err != nil {
		return err
	}
	return app.postOver(ctx, comment, record.Marker(replaced))
}

func (app *application) attempt(r decision.AttemptComment, run snapshot.Run, comparison results.Comparison) pulltext.Attempt {
	s, budget := app.snapshot, app.decision.Budget
	change := i18n.Values{"commit": fmt.Sprintf("%.12s", run.Head)}
	for _, commit := range s.Commits {
		if commit.SHA == run.Head {
			change["subject"] = commit.Subject
		}
	}
	attempt := pulltext.Attempt{
		Attempt: record.Attempt{
			Kind: r.Kind, Number: r.Number, Status: r.Status, RunID: r.Run, RunAttempt: r.Attempt,
			Head: run.WorkflowHead, Image: s.Candidate.Image,
			Change: app.Policy.Text("lifecycle.change."+r.Kind, change), Next: app.decision.Text(),
		},
		Owner: app.ledger.Owner, Budget: budget.MaxRepairs, Time: s.Time, Results: comparison,
		Lacking: func(id results.PointID) string { return outcomeOf(run.Jobs, id.Conc) }, Evidence: app.evidence(),
	}
	// The pause that follows lists the findings.
	attempt.Evidence.Findings = nil
	if r.Kind == "infrastructure-retry" {
		attempt.Budget = budget.MaxRetries
	}
	return attempt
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
