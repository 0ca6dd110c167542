package observe

import (
	"context"
	"fmt"
	"slices"

	"github.com/klaud-policy/klaud-policy/engine/internal/client/githubapi"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/ledger"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/record"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/snapshot"
)

// identify finds out which candidate the pull request carries, if any, and fetches its commits.
func (o *Observer) identify(ctx context.Context, seen *Observation) error {
	own, found, err := ledger.Find(seen.Comments, o.Settings.Bot)
	if err != nil {
		return err
	}
	upstream := record.ReadUpstream("", o.Settings.Bot, seen.Comments)
	if !found {
		if seen.Snapshot.Pull.Adopter, err = o.adopter(ctx, seen.Pull); err != nil {
			return err
		}
		if seen.Snapshot.Pull.Adopter == "" && o.UpstreamID(seen.Pull) == "" {
			return nil
		}
	}
	if err := o.fetch(ctx, seen); err != nil {
		return err
	}
	if !found {
		if own, found, err = o.draftLedger(ctx, seen, upstream); !found {
			return err
		}
	}
	seen.Snapshot.Candidate, seen.Snapshot.Records = &own.Candidate, own.Records
	seen.Snapshot.Ledger = &snapshot.Ledger{Comment: own.CommentID, Owner: string(own.Owner), Claim: own.Claim}
	for _, attempt := range upstream.Attempts {
		seen.Snapshot.Reports = append(seen.Snapshot.Reports, snapshot.AttemptStatus{Run: attempt.RunID, Attempt: attempt.RunAttempt, Status: attempt.Status})
	}
	return nil
}

func (o *Observer) fetch(ctx context.Context, seen *Observation) (err error) {
	base := seen.Pull.Base.Branch
	if seen.Main, err = shared(o, seen.reuse, "tip of "+base, func() (string, error) { return o.GitHub.BranchTip(ctx, base) }); err != nil {
		return err
	}
	if seen.Main == "" {
		return fmt.Errorf("%w: the base branch %s is gone", githubapi.ErrUnobserved, base)
	}
	return o.Fetch(ctx, seen.Main, seen.Pull.Head.SHA)
}

// adopter returns who set the adoption label, if they have write access. Triage is enough to set a label.
func (o *Observer) adopter(ctx context.Context, pull githubapi.Pull) (string, error) {
	if !slices.Contains(pull.Labels, o.Settings.Labels.Adopt) {
		return "", nil
	}
	events, err := o.GitHub.Events(ctx, pull.Number)
	for _, event := range slices.Backward(events) {
		if event.Kind == "labeled" && event.Label == o.Settings.Labels.Adopt {
			if permission, err := o.GitHub.Permission(ctx, event.Actor); err != nil || !permission.CanWrite() {
				return "", err
			}
			return event.Actor, nil
		}
	}
	return "", err
}
