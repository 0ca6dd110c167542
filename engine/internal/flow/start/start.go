// Package start opens an image-bump candidate. Every refusal comes before the first write, and
// a start that was cut short is finished by running it again.
package start

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/klaud-policy/klaud-policy/engine/internal/act/lease"
	"github.com/klaud-policy/klaud-policy/engine/internal/client/dashboard"
	"github.com/klaud-policy/klaud-policy/engine/internal/client/githubapi"
	"github.com/klaud-policy/klaud-policy/engine/internal/client/gitrepo"
	"github.com/klaud-policy/klaud-policy/engine/internal/flow/bot"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/i18n"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/imageref"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/lifecycle"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/record"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/waiver"
	"github.com/klaud-policy/klaud-policy/engine/internal/observe"
	"github.com/klaud-policy/klaud-policy/engine/internal/project/edit"
	"github.com/klaud-policy/klaud-policy/engine/internal/project/family"
	"github.com/klaud-policy/klaud-policy/engine/internal/render/pulltext"
)

// Request is the bump to open.
type Request struct {
	Keys  []string
	Image string
	// Base is the branch to merge into.
	Base string
	// Parent is the workflow run that asks, or 0.
	Parent int64
}

// Result is what start did, would do, or refused.
type Result struct {
	// Action is "start", or "none" for a refusal.
	Action   string `json:"action"`
	Outcome  string `json:"outcome,omitempty"`
	Reason   string `json:"reason"`
	ReasonZh string `json:"reason_zh"`
	Applied  bool   `json:"applied"`
	// Pull is the new pull request, or the one that is in the way.
	Pull   int      `json:"pull,omitempty"`
	URL    string   `json:"url,omitempty"`
	Branch string   `json:"branch,omitempty"`
	Files  []string `json:"files,omitempty"`
	Title  string   `json:"title,omitempty"`
	Body   string   `json:"body,omitempty"`
}

// Refused reports whether the candidate was not opened and would not be.
func (r Result) Refused() bool { return r.Action == "none" }

// refusal carries a refusing Result up through the stages.
type refusal struct{ Result }

func (r refusal) Error() string { return r.Reason }

// opening is one start under way.
type opening struct {
	*observe.Observer
	bot *bot.Bot
	Request
	result Result
	main   string
	family *family.Family
	frozen record.Frozen
	// claim, commit and pull are set from the outset where an earlier start got that far.
	claim, commit string
	pushed        bool
	pull          githubapi.Pull
}

// Run opens a candidate, or without a writer says what it would open.
func Run(ctx context.Context, b *bot.Bot, request Request) (Result, error) {
	o := &opening{Observer: b.Observer, bot: b, Request: request}
	err := inOrder(ctx, o.checkAccount, o.findFamily, o.checkFree, o.checkCapacity, o.freeze, o.makeCommit)
	if err == nil && b.Actor != nil {
		err = b.Actor.Hold(ctx, family.Hash(o.family.Name()), func(ctx context.Context, held *lease.Lease) error {
			return inOrder(ctx, o.checkFree, func(ctx context.Context) error { return o.publish(ctx, b.Actor.Writer, held) })
		})
	}
	if refused, ok := errors.AsType[refusal](err); ok {
		return refused.Result, nil
	}
	return o.result, err
}

func inOrder(ctx context.Context, stages ...func(context.Context) error) error {
	for _, stage := range stages {
		if err := stage(ctx); err != nil {
			return err
		}
	}
	return nil
}

func (o *opening) refuse(text string, values i18n.Values) refusal {
	reason := o.Policy.Text("lifecycle."+text, values)
	return refusal{Result{Action: "none", Outcome: "none", Reason: reason.En, ReasonZh: reason.Zh}}
}

func (o *opening) refuseUnfit(problem error) error {
	return o.refuse("start.unfit", i18n.Values{"problem": problem.Error()})
}

func (o *opening) checkAccount(ctx context.Context) error {
	actor, err := o.Actor(ctx)
	if err == nil && !strings.EqualFold(actor, o.Settings.Bot) {
		return o.refuse("wrong-account", i18n.Values{"actor": actor, "bot": o.Settings.Bot})
	}
	return err
}

func (o *opening) findFamily(ctx context.Context) error {
	tip, err := o.Tip(ctx, o.Base)
	if tip == nil || err != nil {
		return errors.Join(err, errors.New("could not read the branch "+o.Base))
	}
	o.main = tip.ID
	if o.family, err = o.Index.Family(o.main, o.Keys); errors.Is(err, family.ErrUnfit) {
		return o.refuseUnfit(err)
	} else if err != nil {
		return err
	}
	if i := slices.IndexFunc(o.family.Images, func(old string) bool { return imageref.Same(old, o.Image) }); i >= 0 {
		return o.refuse("start.unchanged", i18n.Values{"key": o.family.Keys[i], "image": o.Image})
	}
	reason := o.Policy.Text("lifecycle.start", i18n.Values{"keys": o.family.Keys, "image": o.Image})
	o.result = Result{Action: "start", Reason: reason.En, ReasonZh: reason.Zh, Branch: o.Settings.Branches.Candidate + o.family.ID()}
	return nil
}

func (o *opening) checkCapacity(ctx context.Context) error {
	plan, err := o.Index.Plan(ctx, o.main, o.family.Keys)
	// A start that has its claim is finished all the same, for the lifecycle to defer and clean up.
	if err != nil || o.claim != "" {
		return err
	}
	capacity, err := o.Sweeps.Dashboard.Capacity(ctx, plan.Needs)
	if capacity == dashboard.None {
		refused := o.refuse("no-capacity", i18n.Values{"action": "start"})
		refused.Outcome = "capacity-deferred"
		return refused
	}
	return err
}

func (o *opening) freeze(ctx context.Context) error {
	plan, err := o.Index.Plan(ctx, o.main, o.family.Keys)
	if err != nil {
		return err
	}
	baseline, err := o.Sweeps.Dashboard.Baseline(ctx, plan.Sweep)
	if err != nil {
		return err
	}
	if o.frozen, err = record.Freeze(baseline); err != nil {
		return err
	}
	candidate := pulltext.Candidate{Family: o.family.Name(), Image: o.Image, Before: plan.Sweep}
	o.result.Title = o.bot.Texts.Title(candidate)
	o.result.Body, err = o.bot.Texts.Body(candidate, o.frozen)
	return err
}

func (o *opening) makeCommit(ctx context.Context) error {
	files, err := edit.Image(o.family.Recipes, o.family.Keys, o.Image)
	if err != nil {
		return o.refuseUnfit(err)
	}
	if o.result.Files, err = files.List("."); err != nil || o.pushed {
		return err
	}
	subject := strings.ReplaceAll(o.Settings.Commits.Start, "{keys}", strings.Join(o.family.Keys, " "))
	if o.commit, err = o.Commit(ctx, o.Settings.Bot, gitrepo.NewCommit{Parents: []string{o.main}, Files: files, Message: lifecycle.CommitMessage(subject, "start")}); err != nil {
		return err
	}
	draft := githubapi.Pull{Title: o.result.Title, Body: o.result.Body, Author: o.Settings.Bot}
	found, err := o.bot.Errors(ctx, o.main, o.commit, draft, waiver.Offline(o.Clock.Now()))
	if err != nil || len(found) == 0 {
		return err
	}
	return o.refuseUnfit(fmt.Errorf("it fails check: %s [%s]", found[0].Message, found[0].Rule))
}
