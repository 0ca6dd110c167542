package start

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/klaud-policy/klaud-policy/engine/internal/act"
	"github.com/klaud-policy/klaud-policy/engine/internal/act/lease"
	"github.com/klaud-policy/klaud-policy/engine/internal/client"
	"github.com/klaud-policy/klaud-policy/engine/internal/client/githubapi"
	"github.com/klaud-policy/klaud-policy/engine/internal/client/gitrepo"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/i18n"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/ledger"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/lifecycle"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/record"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/snapshot"
	"github.com/klaud-policy/klaud-policy/engine/internal/project/family"
)

func (o *opening) claimBranch() string {
	return o.Settings.Branches.Claim + family.Hash(o.family.Name())
}

func (o *opening) refuseClaimed(branch string) error {
	return o.refuse("start.claimed", i18n.Values{"branch": branch})
}

// checkFree refuses a family that is taken, unless by this very start before it was cut short.
func (o *opening) checkFree(ctx context.Context) error {
	claimed, resumable, err := o.readClaim(ctx)
	if err != nil {
		return err
	}
	if err := o.checkOpenPulls(ctx, resumable); err != nil {
		return err
	}
	if claimed && !resumable {
		return o.refuseClaimed(o.claimBranch())
	}
	tip, err := o.Tip(ctx, o.result.Branch)
	if tip == nil || err != nil {
		return err
	}
	if !resumable || lifecycle.ActionIn(tip.Message) != "start" {
		return o.refuseClaimed(o.result.Branch)
	}
	o.commit, o.pushed = tip.ID, true
	return nil
}

func (o *opening) readClaim(ctx context.Context) (claimed, resumable bool, err error) {
	if o.claim, err = o.GitHub.BranchTip(ctx, o.claimBranch()); err != nil || o.claim == "" {
		return false, false, err
	}
	held, err := o.Claim(ctx, o.claim)
	if err != nil || held.Own == nil || held.Own.Image != o.Image || len(held.Candidates) != 1 || held.Candidates[0].ID != o.family.ID() {
		return true, false, err
	}
	pulls, err := o.ClaimedPulls(ctx, held)
	return true, len(pulls) == 0 || pulls[0].Open, err
}

func (o *opening) checkOpenPulls(ctx context.Context, resumable bool) error {
	open, err := o.GitHub.Pulls(ctx, githubapi.PullFilter{})
	if err != nil {
		return err
	}
	for _, pull := range open {
		if overlaps, err := o.overlaps(ctx, pull); err != nil {
			return err
		} else if !overlaps {
			continue
		}
		comments, err := o.GitHub.Comments(ctx, pull.Number)
		if err != nil {
			return err
		}
		if _, started, err := ledger.Find(comments, o.Settings.Bot); started || err != nil || !resumable || pull.Head.Branch != o.result.Branch {
			refused := o.refuse("start.open", i18n.Values{"number": pull.Number})
			refused.Pull, refused.URL = pull.Number, pull.URL
			return refused
		}
		o.pull = pull
	}
	return nil
}

// overlaps reports whether a pull request is the bot's candidate for this family, or for another that shares a config.
func (o *opening) overlaps(ctx context.Context, pull githubapi.Pull) (bool, error) {
	id := o.UpstreamID(pull)
	if id == "" || pull.FromFork() {
		return false, nil
	}
	if family.HashIn(id) == family.Hash(o.family.Name()) {
		return true, nil
	}
	if err := o.Fetch(ctx, pull.Head.SHA); err != nil {
		return false, err
	}
	base, err := o.Index.MergeBase(ctx, o.main, pull.Head.SHA)
	if err != nil {
		return false, err
	}
	bumped, err := o.Index.Bumped(base, pull.Head.SHA)
	if errors.Is(err, family.ErrUnfit) {
		return false, nil
	}
	return slices.ContainsFunc(bumped, func(key string) bool { return slices.Contains(o.family.Keys, key) }), err
}

// publish makes the writes. The ledger is the last, and only with it does reconcile take the pull request for ours.
func (o *opening) publish(ctx context.Context, w *client.Writer, held *lease.Lease) error {
	for _, write := range []func(context.Context, *client.Writer) error{o.stakeClaim, o.pushBranch, o.openPull, o.seal, o.postLedger} {
		if err := held.Check(); err != nil {
			return err
		}
		if err := write(ctx, w); err != nil {
			return fmt.Errorf("%w; the same command finishes what it began", err)
		}
	}
	o.result.Applied, o.result.Pull, o.result.URL = true, o.pull.Number, o.pull.URL
	return nil
}

func (o *opening) stakeClaim(ctx context.Context, w *client.Writer) error {
	if o.claim != "" {
		return nil
	}
	c := lifecycle.Claim{Candidates: []lifecycle.ClaimedCandidate{{Base: o.main, Family: o.family.Name(), ID: o.family.ID()}}, RunID: o.Parent}
	earlier, err := o.ClaimedPulls(ctx, c)
	if err != nil {
		return err
	}
	if c.Own = (&lifecycle.OwnClaim{Version: 1, Image: o.Image}); len(earlier) > 0 {
		c.Own.After = earlier[0].Number
	}
	message, err := json.Marshal(c)
	if err != nil {
		return err
	}
	if o.claim, err = o.Commit(ctx, o.Settings.Bot, gitrepo.NewCommit{Message: string(message)}); err != nil {
		return err
	}
	if err = w.Push(ctx, o.claimBranch(), o.claim, ""); errors.Is(err, gitrepo.ErrLeaseLost) {
		return o.refuseClaimed(o.claimBranch())
	}
	return err
}

func (o *opening) pushBranch(ctx context.Context, w *client.Writer) error {
	if o.pushed {
		return nil
	}
	return w.Push(ctx, o.result.Branch, o.commit, "")
}

// openPull rewrites the body of a pull request that is there already: nothing has vouched for it yet.
func (o *opening) openPull(ctx context.Context, w *client.Writer) (err error) {
	if o.pull.Number != 0 {
		return w.API.SetBody(ctx, o.pull.Number, o.result.Body)
	}
	o.pull, err = w.API.CreatePull(ctx, githubapi.NewPull{Title: o.result.Title, Body: o.result.Body, Head: o.result.Branch, Base: o.Base, Draft: true})
	return err
}

func (o *opening) seal(ctx context.Context, w *client.Writer) error {
	return act.Seal(ctx, w.API, o.commit, o.Settings.Bot, o.frozen.Hash)
}

func (o *opening) postLedger(ctx context.Context, w *client.Writer) error {
	l := ledger.Ledger{
		Candidate: snapshot.Candidate{ID: o.family.ID(), File: o.family.File, Keys: o.family.Keys, Image: o.Image},
		Owner:     record.Owner(fmt.Sprintf("%d:%s", o.Parent, o.family.ID())),
		Claim:     o.claim,
		Records:   []snapshot.Record{{Action: "start", Time: o.Clock.Now().UTC().Truncate(time.Second), Head: o.commit}},
	}
	return act.PostLedger(ctx, w.API, o.bot.Texts, &l, o.pull.Number)
}
