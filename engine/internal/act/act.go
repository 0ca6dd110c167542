// Package act carries out the steps of a decision. It chooses nothing: the policy has listed them.
package act

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"

	"github.com/klaud-policy/klaud-policy/engine/internal/act/lease"
	"github.com/klaud-policy/klaud-policy/engine/internal/client"
	"github.com/klaud-policy/klaud-policy/engine/internal/client/githubapi"
	"github.com/klaud-policy/klaud-policy/engine/internal/client/gitrepo"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/conversation"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/decision"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/ledger"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/lifecycle"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/record"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/report"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/snapshot"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/waiver"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
	"github.com/klaud-policy/klaud-policy/engine/internal/project/family"
	"github.com/klaud-policy/klaud-policy/engine/internal/render/pulltext"
	"github.com/klaud-policy/klaud-policy/internal/inert"
)

// ErrMoved means that the pull request changed after it was observed, so the decision no longer holds.
var ErrMoved = errors.New("the pull request changed meanwhile")

// maxRefusal bounds the text of a refusal in the ledger.
const maxRefusal = 300

// Actor writes to the pull requests of one repository.
type Actor struct {
	*client.Writer
	Policy   *policy.Policy
	Settings lifecycle.Settings
	Index    *family.Index
	Texts    *pulltext.Writer
	// Errors returns what check would block a commit for. No commit with any is pushed.
	Errors func(ctx context.Context, base, head string, pull githubapi.Pull, waivers waiver.Input) ([]report.Finding, error)
}

// application is one decision being applied.
type application struct {
	*Actor
	lease    *lease.Lease
	snapshot snapshot.Snapshot
	decision decision.Decision
	// ledger and comments follow what has been written. comments is nil until a step needs it.
	ledger   ledger.Ledger
	comments []conversation.Comment
	// live is the pull request as it was read before the newest write.
	live githubapi.Pull
}

// Hold runs work under the named lease.
func (a *Actor) Hold(ctx context.Context, name string, work func(context.Context, *lease.Lease) error) error {
	return lease.Hold(ctx, a.Writer, a.Settings, name, work)
}

// Apply takes the decision's steps in order. A step that is refused is recorded in the ledger, for
// the next decision to answer, and is returned; the steps after it are not taken.
func (a *Actor) Apply(ctx context.Context, held *lease.Lease, s snapshot.Snapshot, d decision.Decision) (refusal string, err error) {
	if s.Candidate == nil || s.Ledger == nil {
		return "", errors.New("the pull request is not a candidate, so nothing is written to it")
	}
	app := &application{Actor: a, lease: held, snapshot: s, decision: d, ledger: ledger.Ledger{
		Candidate: *s.Candidate, Owner: record.Owner(s.Ledger.Owner), Claim: s.Ledger.Claim, Records: s.Records, CommentID: s.Ledger.Comment,
	}}
	for _, step := range d.Steps {
		err := app.take(ctx, step)
		if refused(err) && step.Do != decision.DoRecord {
			refusal = inert.Shorten(a.Texts.Mask(err.Error()), maxRefusal)
			return refusal, app.record(ctx, snapshot.Record{
				Action: d.Action, Rule: d.Rule, Time: s.Time, Head: s.Pull.Head, Refused: step.Do, Message: refusal,
			})
		}
		if err != nil {
			return "", fmt.Errorf("%s: %w", step.Do, err)
		}
	}
	return "", nil
}

func refused(err error) bool {
	return errors.Is(err, githubapi.ErrRefused) || errors.Is(err, gitrepo.ErrPushRefused) || errors.Is(err, errUnfit)
}

func (app *application) take(ctx context.Context, step decision.Step) error {
	api, pull := app.API, app.snapshot.Pull
	switch step.Do {
	case decision.DoRecord:
		return app.record(ctx, *step.Record)
	case decision.DoReport:
		return app.report(ctx, *step.Report)
	case decision.DoEvidence:
		return app.postEvidence(ctx)
	case decision.DoCleanup, decision.DoOutcome:
		return app.postEnding(ctx, step.Do)
	case decision.DoUse:
		return app.postUse(ctx, step.Run)
	case decision.DoStatus:
		return app.relabel(ctx, app.asWorkflow, step.Add, step.Remove)
	case decision.DoLabel:
		return app.relabel(ctx, app.asBot, []string{step.Name}, nil)
	case decision.DoUnlabel:
		return app.relabel(ctx, app.asBot, nil, []string{step.Name})
	case decision.DoDispatch:
		return app.write(ctx, func() error {
			_, err := api.Dispatch(ctx, step.Workflow, pull.Base, step.Inputs)
			return err
		})
	case decision.DoRerun:
		return app.rerun(ctx, step.Run, step.Attempt)
	case decision.DoCancel:
		return app.cancel(ctx, step.Run)
	case decision.DoCommit:
		return app.commit(ctx, step)
	case decision.DoReady:
		return app.write(ctx, func() error { return api.MarkReady(ctx, app.live.NodeID) })
	case decision.DoClose:
		err := app.write(ctx, func() error { return api.ClosePull(ctx, pull.Number) })
		if err == nil {
			app.snapshot.Pull.State = snapshot.Closed
		}
		return err
	case decision.DoDeleteBranch:
		return app.deleteBranch(ctx, pull.Branch, pull.Head)
	case decision.DoRelease:
		return app.release(ctx)
	}
	return errors.New("this klaud-policy has no such step")
}

// write makes one write, after re-reading the head, the state and the stop signals.
func (app *application) write(ctx context.Context, send func() error) error {
	now, err := app.GitHub.Pull(ctx, app.snapshot.Pull.Number)
	if err != nil {
		return err
	}
	then, labels := app.snapshot.Pull, app.Settings.Labels
	changed := func(label string) bool {
		return slices.Contains(now.Labels, label) != slices.Contains(then.Labels, label)
	}
	if now.Head.SHA != then.Head || now.Head.Branch != then.Branch || now.Base.Branch != then.Base || now.State() != then.State ||
		changed(labels.Abort) || changed(labels.Handoff) {
		return ErrMoved
	}
	if err := app.lease.Check(); err != nil {
		return err
	}
	app.live = now
	return send()
}

func (app *application) record(ctx context.Context, r snapshot.Record) error {
	l := &app.ledger
	if r.Outcome != "" && !r.Done {
		reason := app.decision.Text()
		r.Reason = &reason
	}
	if l.CommentID == 0 {
		if err := app.inheritClaim(ctx); err != nil {
			return err
		}
	}
	l.Records = append(slices.Clip(l.Records), r)
	return app.write(ctx, func() error { return PostLedger(ctx, app.API, app.Texts, l, app.snapshot.Pull.Number) })
}

// rerun asks for another attempt unless there is one: lists lag, and the scheduler reruns too.
func (app *application) rerun(ctx context.Context, id int64, lost int) error {
	stillLost := func() error {
		run, err := app.GitHub.Run(ctx, id)
		if err == nil && run.Attempt != lost {
			return ErrMoved
		}
		return err
	}
	if err := stillLost(); err != nil {
		return err
	}
	err := app.write(ctx, func() error { return app.API.RerunFailed(ctx, id) })
	if refused(err) {
		return cmp.Or(stillLost(), err)
	}
	return err
}

// cancel leaves a run that GitHub has not queued yet to the next reconcile.
func (app *application) cancel(ctx context.Context, id int64) error {
	err := app.write(ctx, func() error { return app.API.Cancel(ctx, id) })
	if failure, ok := errors.AsType[*githubapi.Error](err); ok && failure.Status == http.StatusConflict {
		return nil
	}
	return err
}
