// Package bot puts together the observer and the actor that the lifecycle's commands work with.
package bot

import (
	"context"
	"slices"

	"github.com/klaud-policy/klaud-policy/engine/internal/act"
	"github.com/klaud-policy/klaud-policy/engine/internal/client"
	"github.com/klaud-policy/klaud-policy/engine/internal/client/dashboard"
	"github.com/klaud-policy/klaud-policy/engine/internal/client/githubapi"
	"github.com/klaud-policy/klaud-policy/engine/internal/client/registry"
	"github.com/klaud-policy/klaud-policy/engine/internal/decide"
	"github.com/klaud-policy/klaud-policy/engine/internal/flow/check"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/lifecycle"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/report"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/waiver"
	"github.com/klaud-policy/klaud-policy/engine/internal/observe"
	"github.com/klaud-policy/klaud-policy/engine/internal/observe/change"
	"github.com/klaud-policy/klaud-policy/engine/internal/observe/sweep"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
	"github.com/klaud-policy/klaud-policy/engine/internal/project/family"
	"github.com/klaud-policy/klaud-policy/engine/internal/render/pulltext"
)

// Options says where the bot works, and under which policy.
type Options struct {
	Connection *client.Connection
	// Writer is nil for a dry run.
	Writer    *client.Writer
	Policy    *policy.Policy
	GitHub    githubapi.Config
	Dashboard dashboard.Config
	Registry  registry.Config

	// tokens are GitHub's tokens besides the bot's. UseTokens sets them.
	tokens Tokens
}

// Bot works on one repository. It is not safe for concurrent use.
type Bot struct {
	Observer *observe.Observer
	// Actor is nil for a dry run.
	Actor *act.Actor
	Texts *pulltext.Writer
}

// New returns a bot. It sends nothing.
func New(o Options) (*Bot, error) {
	var settings lifecycle.Settings
	if err := o.Policy.Setting("lifecycle", &settings); err != nil {
		return nil, err
	}
	texts, err := pulltext.New(o.Policy, o.GitHub.WebURL(), o.GitHub.Token, o.tokens.Second, o.tokens.Status, o.Dashboard.Key)
	if err != nil {
		return nil, err
	}
	sweeps, err := sweep.NewReader(o.Connection, o.Policy, o.Dashboard)
	if err != nil {
		return nil, err
	}
	images, err := registry.New(o.Registry)
	if err != nil {
		return nil, err
	}
	b := &Bot{Texts: texts}
	b.Observer = &observe.Observer{
		Connection: o.Connection, Policy: o.Policy, Settings: settings, Index: sweeps.Index, Sweeps: sweeps, Mask: texts.Mask, Check: b.check,
		Registry: images,
	}
	if o.Writer != nil {
		b.Actor = &act.Actor{Writer: o.Writer, Policy: o.Policy, Settings: settings, Index: sweeps.Index, Texts: texts, Errors: b.Errors}
	}
	return b, nil
}

// check returns what check finds in head, as a draft of the pull request and before waivers.
func (b *Bot) check(ctx context.Context, base, head string, pull githubapi.Pull) ([]report.Finding, error) {
	o := b.Observer
	draft := &change.Pull{
		Number: pull.Number, Repository: o.GitHub.FullName(), Title: pull.Title, Body: pull.Body, Author: pull.Author, Labels: pull.Labels, Draft: true,
	}
	return family.Cached(o.Index, func() ([]report.Finding, error) {
		outcome, err := check.Run(ctx, change.Commits{Repo: o.Repo, Base: base, Head: head, Pull: draft}, o.Policy)
		return outcome.Findings, err
	}, append([]string{"check", base, head, pull.URL, pull.Title, pull.Body}, pull.Labels...)...)
}

// Errors returns the errors that check finds in head and that no waiver excuses.
func (b *Bot) Errors(ctx context.Context, base, head string, pull githubapi.Pull, waivers waiver.Input) ([]report.Finding, error) {
	findings, err := b.check(ctx, base, head, pull)
	if err != nil {
		return nil, err
	}
	findings, err = decide.Waive(ctx, b.Observer.Policy, waivers, findings)
	return slices.DeleteFunc(slices.Clone(findings), func(f report.Finding) bool { return f.Severity != report.Error }), err
}
