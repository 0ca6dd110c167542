package pullcheck

import (
	"context"
	"errors"
	"time"

	"github.com/klaud-policy/klaud-policy/engine/internal/act"
	"github.com/klaud-policy/klaud-policy/engine/internal/client/githubapi"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/report"
	"github.com/klaud-policy/klaud-policy/engine/internal/observe/pullstate"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
	"github.com/klaud-policy/klaud-policy/engine/internal/render"
)

const (
	// maxRounds bounds how often a pull request that keeps changing is judged again.
	maxRounds = 5
	// errorStatusTimeout is the time that reporting an error gets, even after an interrupt.
	errorStatusTimeout = 30 * time.Second
)

// Reporter checks a subject and sets its commit status.
//
// GitHub has no conditional write, and the last status wins. So a Reporter reads the pull request
// again before it writes, and all the facts behind its verdict afterwards. If one has changed, it starts
// over. Whichever run writes last has therefore seen the newest facts.
type Reporter struct {
	Checker

	Status *act.Status

	subject pullstate.Subject
}

// Report returns the verdict and sets the status. If the status could not be set there is an
// error and a verdict; if the subject could not be judged, an error and the status "error".
func (r Reporter) Report(ctx context.Context, subject pullstate.Subject) (*Verdict, error) {
	r.subject, r.Status.Began = subject, r.Clock.Now()
	r.Status.SetTarget(subject.Pull, subject.Head)
	verdict, err := r.converge(ctx)
	if err == nil || errors.Is(err, pullstate.ErrNoPull) || errors.Is(err, githubapi.ErrRefused) {
		return verdict, err
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), errorStatusTimeout)
	defer cancel()
	return verdict, errors.Join(err, r.Status.SetError(ctx, err))
}

func (r *Reporter) converge(ctx context.Context) (verdict *Verdict, err error) {
	if r.subject, err = r.resolve(ctx, r.subject); err != nil {
		return nil, err
	}
	r.Status.SetTarget(r.subject.Pull, r.subject.Head)
	announce := func(head string) string {
		r.Status.SetTarget(r.subject.Pull, head)
		return r.Status.SetChecking(ctx)
	}
	for range maxRounds {
		if verdict, err = r.judge(ctx, r.subject, announce); err != nil {
			return nil, err
		}
		var settled bool
		if settled, err = r.publish(ctx, verdict); settled || (err != nil && !errors.Is(err, githubapi.ErrOutcomeUnknown)) {
			return verdict, err
		}
	}
	return nil, errors.Join(errors.New("the pull request kept changing, or its status could not be set"), err)
}

// publish writes a verdict unless it is stale, and reports whether it was still fresh afterwards.
func (r *Reporter) publish(ctx context.Context, verdict *Verdict) (settled bool, err error) {
	if verdict.facts != nil {
		if fresh, err := verdict.facts.SeemsCurrent(ctx); !fresh || err != nil {
			return false, err
		}
	}
	description := render.Summary(report.New(verdict.Findings), verdict.Policy.Texts())
	if verdict.State == githubapi.StatePending {
		description = verdict.Policy.Text("pull.status.waiting", nil)
	}
	if err := r.Status.Set(ctx, verdict.State, description); err != nil || verdict.facts == nil {
		return err == nil, err
	}
	if settled, err = verdict.facts.IsCurrent(ctx); !settled && err == nil && verdict.State == githubapi.StateSuccess {
		// A stale pass must not stand while the pull request is judged again.
		err = r.Status.Set(ctx, githubapi.StatePending, policy.Builtin().Text("pull.status.checking", nil))
	}
	return settled, err
}
