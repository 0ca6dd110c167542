// Package start opens an image-bump candidate. A refusal leaves nothing behind, and a start that
// was cut short is finished by running it again.
package start

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/klaud-policy/klaud-policy/engine/internal/act"
	"github.com/klaud-policy/klaud-policy/engine/internal/act/lease"
	"github.com/klaud-policy/klaud-policy/engine/internal/decide"
	"github.com/klaud-policy/klaud-policy/engine/internal/flow/bot"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/lifecycle"
	"github.com/klaud-policy/klaud-policy/engine/internal/observe"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
	"github.com/klaud-policy/klaud-policy/engine/internal/project/family"
)

// Request is the bump to open.
type Request struct {
	Keys  []string
	Image string
	// Base is the branch to merge into.
	Base string
	// Parent is the workflow run that asks, or 0.
	Parent int64
	// Override lists rules whose refusal a person overrules. The pull request records each that refused.
	Override []string
}

// ErrOverride marks a rule that cannot be overridden.
var ErrOverride = errors.New("cannot be overridden")

// attempt is one start.
type attempt struct {
	*observe.Start
	override []string
}

// Run opens a candidate, or without a writer says what it would open.
func Run(ctx context.Context, b *bot.Bot, request Request) (Result, error) {
	if err := checkOverride(b.Observer.Policy, request.Override); err != nil {
		return Result{}, err
	}
	seen := attempt{override: request.Override, Start: &observe.Start{
		Observer: b.Observer, Texts: b.Texts, Errors: b.Errors,
		Opening: lifecycle.Opening{Keys: request.Keys, Image: request.Image, Parent: request.Parent, BaseBranch: request.Base},
	}}
	verdict, err := judge(ctx, seen, seen.ReadAccount, seen.ReadBump, seen.ReadOtherCandidates,
		seen.ReadFamilies, seen.ReadImages, seen.ReadCapacity, seen.describe, seen.ReadCheck)
	if err != nil || verdict.Refusal != nil || b.Actor == nil {
		return resultOf(seen.Start, verdict), err
	}
	err = b.Actor.Hold(ctx, family.HashIn(seen.Opening.Candidate.ID), func(ctx context.Context, held *lease.Lease) (err error) {
		verdict, err = open(ctx, b.Actor, held, seen)
		return err
	})
	result := resultOf(seen.Start, verdict)
	if err == nil && !result.Refused() {
		result.Applied, result.Pull, result.URL = true, seen.Opening.Written.Pull, seen.Opening.Written.URL
	}
	return result, err
}

func checkOverride(p *policy.Policy, rules []string) error {
	var allowed []string
	if err := p.Setting("images.overridable", &allowed); err != nil {
		return err
	}
	for _, rule := range rules {
		if !slices.Contains(allowed, rule) {
			return fmt.Errorf("%q %w; the setting images.overridable allows: %s", rule, ErrOverride, strings.Join(allowed, ", "))
		}
	}
	return nil
}

// describe writes the title and the body.
func (a attempt) describe(ctx context.Context) (err error) {
	if a.Changes, err = decide.ImageChanges(ctx, a.Policy, a.Input); err != nil {
		return err
	}
	return a.ReadBaseline(ctx)
}

// judge asks the rules after each stage of observing, until one refuses.
func judge(ctx context.Context, seen attempt, stages ...func(context.Context) error) (verdict decide.StartVerdict, err error) {
	for _, read := range stages {
		if err := read(ctx); err != nil {
			return verdict, err
		}
		if verdict, err = decide.Start(ctx, seen.Policy, seen.Input, seen.override...); err != nil || verdict.Refusal != nil {
			break
		}
		seen.Overridden = verdict.Overridden
	}
	return verdict, err
}

// open looks for other candidates before and after it reserves the family. Upstream claims on another branch
// and knows no lease, so both can claim at once; then we are the one to give way.
func open(ctx context.Context, actor *act.Actor, held *lease.Lease, seen attempt) (decide.StartVerdict, error) {
	verdict, err := judge(ctx, seen, seen.ReadOtherCandidates)
	if err != nil || verdict.Refusal != nil {
		return verdict, err
	}
	reserved := seen.Opening
	taken := actor.Reserve(ctx, held, &reserved)
	if taken != nil && !errors.Is(taken, act.ErrTaken) {
		return verdict, taken
	}
	switch verdict, err = judge(ctx, seen, seen.ReadOtherCandidates); {
	case err != nil:
		return verdict, err
	case verdict.Refusal != nil:
		return verdict, actor.Withdraw(ctx, held, &reserved)
	case taken != nil:
		return verdict, errors.Join(taken, actor.Withdraw(ctx, held, &reserved))
	}
	seen.Opening = reserved
	return verdict, actor.Open(ctx, held, &seen.Opening)
}
