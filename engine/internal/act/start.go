package act

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/klaud-policy/klaud-policy/engine/internal/act/lease"
	"github.com/klaud-policy/klaud-policy/engine/internal/client/githubapi"
	"github.com/klaud-policy/klaud-policy/engine/internal/client/gitrepo"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/ledger"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/lifecycle"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/record"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/snapshot"
	"github.com/klaud-policy/klaud-policy/engine/internal/project/family"
)

// ErrTaken means that someone else created a branch of an opening first.
var ErrTaken = errors.New("another candidate has just taken the branch")

// openingStep makes one write, unless an earlier start made it, and notes it in the opening.
type openingStep func(context.Context, *lifecycle.Opening) error

// Reserve pushes an opening's claim and its branch. Upstream's planner does not read our claims,
// but it passes over a family that has a branch.
func (a *Actor) Reserve(ctx context.Context, held *lease.Lease, o *lifecycle.Opening) error {
	return takeAll(ctx, held, o, a.pushClaim, a.pushBranch)
}

// Withdraw takes back what Reserve pushed, unless a pull request stands on it.
func (a *Actor) Withdraw(ctx context.Context, held *lease.Lease, o *lifecycle.Opening) error {
	if o.Written.Pull != 0 {
		return nil
	}
	// The claim goes last: without it, a later start would take the branch for someone else's.
	return takeAll(ctx, held, o,
		func(ctx context.Context, o *lifecycle.Opening) error {
			return a.deleteAt(ctx, o.Branch, o.Written.Commit)
		},
		func(ctx context.Context, o *lifecycle.Opening) error {
			return a.deleteAt(ctx, o.Written.ClaimBranch, o.Written.Claim)
		},
	)
}

// Open opens the pull request of a reserved opening. The ledger comes last, and only with it does
// reconcile take the pull request for ours.
func (a *Actor) Open(ctx context.Context, held *lease.Lease, o *lifecycle.Opening) error {
	return takeAll(ctx, held, o, a.openPull, a.sealBaseline, a.startLedger)
}

func takeAll(ctx context.Context, held *lease.Lease, o *lifecycle.Opening, steps ...openingStep) error {
	for _, step := range steps {
		if err := held.Check(); err != nil {
			return err
		}
		if err := step(ctx, o); err != nil {
			return fmt.Errorf("%w; the same command finishes what it began", err)
		}
	}
	return nil
}

func (a *Actor) pushClaim(ctx context.Context, o *lifecycle.Opening) error {
	if o.Written.Claim != "" {
		return nil
	}
	message, err := json.Marshal(lifecycle.Claim{
		Candidates: []lifecycle.ClaimedCandidate{o.Candidate}, RunID: o.Parent, Own: &lifecycle.OwnClaim{Version: 1, Image: o.Image, After: o.After},
	})
	if err != nil {
		return err
	}
	commit, err := a.Commit(ctx, a.Settings.Bot, gitrepo.NewCommit{Message: string(message)})
	if err != nil {
		return err
	}
	branch := a.Settings.ClaimPrefix() + family.HashIn(o.Candidate.ID)
	if err = a.createBranch(ctx, branch, commit); err == nil {
		o.Written.ClaimBranch, o.Written.Claim = branch, commit
	}
	return err
}

func (a *Actor) pushBranch(ctx context.Context, o *lifecycle.Opening) (err error) {
	if o.Written.Commit != "" {
		return nil
	}
	if err = a.createBranch(ctx, o.Branch, o.Commit); err == nil {
		o.Written.Commit = o.Commit
	}
	return err
}

func (a *Actor) createBranch(ctx context.Context, branch, commit string) error {
	err := a.Push(ctx, branch, commit, "")
	if errors.Is(err, gitrepo.ErrLeaseLost) {
		return fmt.Errorf("%w %s", ErrTaken, branch)
	}
	return err
}

// openPull rewrites the body of a pull request that is there already: nothing has vouched for it yet.
func (a *Actor) openPull(ctx context.Context, o *lifecycle.Opening) error {
	if o.Written.Pull != 0 {
		return a.API.SetBody(ctx, o.Written.Pull, o.Body)
	}
	pull, err := a.API.CreatePull(ctx, githubapi.NewPull{Title: o.Title, Body: o.Body, Head: o.Branch, Base: o.BaseBranch, Draft: true})
	o.Written.Pull, o.Written.URL = pull.Number, pull.URL
	return err
}

func (a *Actor) sealBaseline(ctx context.Context, o *lifecycle.Opening) error {
	return Seal(ctx, a.API, o.Written.Commit, a.Settings.Bot, o.BaselineHash)
}

func (a *Actor) startLedger(ctx context.Context, o *lifecycle.Opening) error {
	return PostLedger(ctx, a.API, a.Texts, &ledger.Ledger{
		Candidate: snapshot.Candidate{ID: o.Candidate.ID, File: o.File, Keys: o.Keys, Image: o.Image},
		Owner:     record.Owner(fmt.Sprintf("%d:%s", o.Parent, o.Candidate.ID)),
		Claim:     o.Written.Claim,
		Records:   []snapshot.Record{{Action: "start", Time: a.Clock.Now().UTC().Truncate(time.Second), Head: o.Written.Commit}},
	}, o.Written.Pull)
}
