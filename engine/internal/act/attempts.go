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
func (j *job) report(ctx context.Context, r decision.AttemptComment) error {
	s := j.snapshot
	at := slices.IndexFunc(s.Runs, func(run snapshot.Run) bool { return run.ID == r.Run })
	if at < 0 {
		return fmt.Errorf("run %d is not ours", r.Run)
	}
	var comparison results.Comparison
	if measured := s.Runs[at].Results; measured != nil {
		comparison = *measured
	}
	comment, parts, err := j.Texts.Attempt(j.attempt(r, s.Runs[at], plannedOnly(comparison)))
	if err != nil {
		return unfit(err)
	}
	comment = j.withJudgement(comment)
	for _, part := range parts {
		if err := j.post(ctx, part); err != nil {
			return err
		}
	}
	if r.Replaces == 0 {
		return j.post(ctx, comment)
	}
	replaced, err := j.ledger.Owner.Attempt(record.Attempt{RunID: r.Run, RunAttempt: r.Replaces}, nil)
	if err != nil {
		return err
	}
	return j.postOver(ctx, comment, record.Marker(replaced))
}

func (j *job) attempt(r decision.AttemptComment, run snapshot.Run, comparison results.Comparison) pulltext.Attempt {
	s, budget := j.snapshot, j.decision.Budget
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
			Change: j.Policy.Text("lifecycle.change."+r.Kind, change), Next: j.decision.Text(),
		},
		Owner: j.ledger.Owner, Budget: budget.MaxRepairs, Time: s.Time, Results: comparison,
		Lacking: func(id results.PointID) string { return fateOf(run.Jobs, id.Conc) }, Evidence: j.evidence(),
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

// fateOf says what became of the benchmark jobs of a concurrency, or "" unless they were all lost alike.
// A job's name ends in its concurrencies, as in c4x8, and is all that ties it to a point.
func fateOf(jobs []snapshot.Job, conc int) string {
	named := regexp.MustCompile(fmt.Sprintf(`\bc(\d+x)*%d(x\d+)*\b`, conc))
	var fates []string
	for _, job := range jobs {
		if named.MatchString(job.Name) && !strings.Contains(job.Name, "eval") && job.Conclusion != "success" {
			fates = append(fates, map[string]string{"failure": "failed", "timed_out": "failed", "cancelled": "cancelled"}[job.Conclusion])
		}
	}
	if len(slices.Compact(fates)) != 1 {
		return ""
	}
	return fates[0]
}
