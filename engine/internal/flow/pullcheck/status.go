package pullcheck

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/klaud-policy/klaud-policy/engine/internal/client/githubapi"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/i18n"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/report"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
	"github.com/klaud-policy/klaud-policy/engine/internal/render"
)

// StatusContext is the name of the commit status.
const StatusContext = "klaud-policy"

const (
	// maxRounds bounds how often a pull request that keeps changing is judged again.
	maxRounds = 5
	// lastWords is the time that reporting an error gets, even after an interrupt.
	lastWords = 30 * time.Second
)

// Reporter checks a subject and sets its commit status.
//
// GitHub has no conditional write, and the last status wins. So a Reporter makes sure that the
// facts behind its verdict are still the live ones both before and after it writes, and starts
// over if not. Whichever run writes last has therefore seen the newest facts.
type Reporter struct {
	Checker

	Statuses *githubapi.Writer
	// Link is where the status points, usually the workflow run.
	Link string
	// Lang is the language of the status's description.
	Lang i18n.Lang

	subject Subject
	began   time.Time
	// written is our newest status on the subject's head, if any.
	written githubapi.Status
}

// Report returns the verdict and sets the status. If the status could not be set there is an
// error and a verdict; if the subject could not be judged, an error and the status "error".
func (r Reporter) Report(ctx context.Context, subject Subject) (*Verdict, error) {
	r.subject, r.began = subject, r.Clock.Now()
	verdict, err := r.converge(ctx)
	if err == nil || errors.Is(err, ErrNoPull) || errors.Is(err, githubapi.ErrRefused) {
		return verdict, err
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), lastWords)
	defer cancel()
	return verdict, errors.Join(err, r.reportError(ctx, err))
}

func (r *Reporter) converge(ctx context.Context) (verdict *Verdict, err error) {
	if r.subject, err = r.subject.resolve(ctx, r.GitHub); err != nil {
		return nil, err
	}
	for range maxRounds {
		if verdict, err = r.judgeAnnounced(ctx); err != nil {
			return nil, err
		}
		var settled bool
		if settled, err = r.publish(ctx, verdict); settled || (err != nil && !errors.Is(err, githubapi.ErrOutcomeUnknown)) {
			return verdict, err
		}
	}
	return nil, errors.Join(errors.New("the pull request kept changing, or its status could not be set"), err)
}

// judgeAnnounced marks the head as pending first, so that a run which dies leaves no older pass.
func (r *Reporter) judgeAnnounced(ctx context.Context) (*Verdict, error) {
	return r.judge(ctx, r.subject, func(head string) string {
		if head != r.subject.Head {
			r.subject.Head, r.written = head, githubapi.Status{}
		}
		if r.written.ID == 0 {
			// The verdict is worth printing even with a token that cannot write; its own write will tell.
			_ = r.write(ctx, githubapi.StatePending, checking())
		}
		return r.written.Creator
	})
}

// publish writes a verdict unless it is stale, and reports whether it was still fresh afterwards.
func (r *Reporter) publish(ctx context.Context, verdict *Verdict) (settled bool, err error) {
	if fresh, err := verdict.fresh(ctx); !fresh || err != nil {
		return false, err
	}
	state, description := verdict.status()
	if err := r.write(ctx, state, description); err != nil {
		return false, err
	}
	return verdict.fresh(ctx)
}

func (v *Verdict) status() (state string, description i18n.Text) {
	all := report.New(v.Findings)
	// A sweep that is running may yet clear the regression of an earlier one, but nothing else.
	lasting := slices.ContainsFunc(v.Findings, func(f report.Finding) bool { return f.Severity == report.Error && !isOfResults(f) })
	switch {
	case v.Waiting && !lasting:
		return githubapi.StatePending, v.Policy.Text("pull.status.waiting", nil)
	case all.Failed():
		return githubapi.StateFailure, render.Summary(all, v.Policy.Texts())
	default:
		return githubapi.StateSuccess, render.Summary(all, v.Policy.Texts())
	}
}

func (r *Reporter) write(ctx context.Context, state string, description i18n.Text) error {
	written, err := r.Statuses.SetStatus(ctx, r.subject.Head, githubapi.Status{
		Context: StatusContext, State: state, TargetURL: r.Link,
		Description: statusPrefix(r.subject.Pull) + description.In(r.Lang),
	})
	if err == nil {
		r.written = written
	}
	return err
}

// statusPrefix ties a status to one pull request, since a commit can be the head of several.
func statusPrefix(pull int) string {
	if pull == 0 {
		return ""
	}
	return fmt.Sprintf("#%d · ", pull)
}

// reportError sets the status "error", unless another run has given a verdict meanwhile.
func (r *Reporter) reportError(ctx context.Context, cause error) error {
	if r.subject.Head == "" {
		return nil // GitHub did not even tell which commit it is
	}
	statuses, _ := r.GitHub.Statuses(ctx, r.subject.Head) // in doubt, an error beats a stale pass
	if slices.ContainsFunc(statuses, r.overtakenBy) {
		return nil
	}
	return r.write(ctx, githubapi.StateError, policy.Builtin().Text("pull.status.error", i18n.Values{"error": cause.Error()}))
}

func (r *Reporter) overtakenBy(status githubapi.Status) bool {
	switch {
	case status.Context != StatusContext, strings.HasSuffix(status.Description, checking().In(r.Lang)):
		return false
	case r.written.ID == 0:
		return status.CreatedAt.After(r.began)
	default:
		return status.ID > r.written.ID
	}
}

func checking() i18n.Text {
	return policy.Builtin().Text("pull.status.checking", nil)
}
