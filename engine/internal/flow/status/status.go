// Package status puts together the operator's view from a dry plan and from the next decision of each open candidate.
package status

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/klaud-policy/klaud-policy/engine/internal/flow/bot"
	"github.com/klaud-policy/klaud-policy/engine/internal/flow/plan"
	"github.com/klaud-policy/klaud-policy/engine/internal/flow/reconcile"
	"github.com/klaud-policy/klaud-policy/engine/internal/flow/start"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/fleet"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/i18n"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/status"
)

// sharedCauseRule is the rule of the plan's holds that come from a shared cause.
const sharedCauseRule = "shared-cause"

// settings is the setting "status". schema/status.cue documents it.
type settings struct {
	EndedDays int      `json:"ended_days"`
	NotStale  []string `json:"not_stale"`
	Issue     struct {
		Label string `json:"label"`
	} `json:"issue"`
}

// reporter makes one report.
type reporter struct {
	*bot.Bot
	settings settings
	report   status.Report
}

// Run reports on the fleet of a base branch and, if the bot can write, keeps the status issue up to date.
// The report is nil only if the candidates could not be listed.
func Run(ctx context.Context, b *bot.Bot, base string, progress io.Writer) (*status.Report, error) {
	r := &reporter{Bot: b}
	if err := b.Observer.Policy.Setting("status", &r.settings); err != nil {
		return nil, err
	}
	// An issue that another account opened would never be found again.
	if b.Actor != nil {
		if account, err := start.Account(ctx, b); err != nil || account.Refused() {
			return nil, cmp.Or(err, errors.New(account.Reason))
		}
	}
	b.Observer.JudgeAsBot()
	if err := r.gather(ctx, base, progress); err != nil {
		return nil, err
	}
	if b.Actor == nil {
		return &r.report, nil
	}
	return &r.report, r.publish(ctx)
}

func (r *reporter) gather(ctx context.Context, base string, progress io.Writer) error {
	made, err := plan.Run(ctx, r.Bot, plan.Options{Base: base, Progress: progress, DryRun: true, Partial: true})
	seen := made.Snapshot
	if seen.Time.IsZero() {
		return err
	}
	r.report = status.Report{
		Version: status.Version, Time: seen.Time, Repository: seen.Repository,
		AtWork: made.Plan.AtWork, MaxAtWork: made.Plan.MaxAtWork, Next: made.Plan.Picks, Unknown: made.Plan.Unknown,
	}
	if err != nil {
		r.doubt("plan", i18n.Values{"error": err.Error()})
	}
	r.addHolds(made.Plan.Holds)
	r.addStale(made.Plan.Skipped)
	var ended []status.Candidate
	for _, found := range seen.Candidates {
		switch c := (status.Candidate{Candidate: found}); {
		case c.Open():
			fmt.Fprintf(progress, "looking at pull request %d\n", c.Number)
			r.report.Candidates = append(r.report.Candidates, withWaits(&c, r.waitsFor(ctx, &c)))
		case !c.Ended.Before(seen.Time.AddDate(0, 0, -r.settings.EndedDays)):
			ended = append(ended, withWaits(&c, *cmp.Or(c.Reason, &i18n.Text{})))
		}
	}
	r.report.Candidates = append(r.report.Candidates, ended...)
	return ctx.Err()
}

func withWaits(c *status.Candidate, text i18n.Text) status.Candidate {
	c.Waits, c.WaitsZh = text.En, text.In(i18n.Chinese)
	return *c
}

// waitsFor asks the lifecycle about an open candidate that we drive, and keeps its answer in the candidate.
func (r *reporter) waitsFor(ctx context.Context, c *status.Candidate) i18n.Text {
	say := func(id string, values i18n.Values) i18n.Text {
		return r.Observer.Policy.Text("status.waits."+id, values)
	}
	switch {
	case c.Upstream && c.Stage != fleet.Ready:
		return say("upstream", nil)
	case c.Stage == fleet.Opening, c.Stage == fleet.Ready, c.Stage == fleet.Handoff:
		return say(c.Stage, nil)
	}
	d, err := reconcile.Reconciler{Bot: r.Bot}.Next(ctx, c.Number)
	if err != nil {
		r.doubt("candidate", i18n.Values{"pull": c.Number, "error": err.Error()})
		return say("unknown", nil)
	}
	c.Next, c.Budget, c.GPUHours, c.MaxGPUHours = &d.Proposal, &d.Budget, d.Budget.GPUHours, d.Budget.MaxGPUHours
	switch {
	case d.Action == "wait" && d.Outcome != "" && c.Reason != nil:
		return say("paused", i18n.Values{"reason": *c.Reason})
	case d.Action == "wait" || d.Action == "none":
		return d.Text()
	case d.Rule == "lifecycle/retry-shared" && d.Withheld == "":
		return say("shared-cause", nil) // Its own reason would name the cause again.
	}
	return say(cmp.Or(d.Withheld, "reconcile"), i18n.Values{"action": r.Observer.Policy.Texts().Word(d.Action), "reason": d.Text()})
}

// addHolds names each shared cause once, although it holds each of its clusters.
func (r *reporter) addHolds(holds []fleet.Hold) {
	for _, hold := range holds {
		causes := r.report.SharedCauses
		switch i := slices.IndexFunc(causes, func(cause status.SharedCause) bool { return cause.Reason == hold.Reason }); {
		case hold.Rule != sharedCauseRule:
			r.report.Holds = append(r.report.Holds, hold)
		case i >= 0:
			causes[i].Clusters = append(causes[i].Clusters, hold.Cluster)
		default:
			r.report.SharedCauses = append(r.report.SharedCauses, status.SharedCause{
				Clusters: []string{hold.Cluster}, Pulls: hold.Pulls, Until: hold.Until, Reason: hold.Reason, ReasonZh: hold.ReasonZh,
			})
		}
	}
}

// addStale keeps the plan's order, which starts with the families that are next in line.
func (r *reporter) addStale(skipped []fleet.Choice) {
	for _, choice := range skipped {
		if choice.Rule == sharedCauseRule {
			why := r.Observer.Policy.Text("status.stale.shared-cause", nil)
			choice.Reason, choice.ReasonZh = why.En, why.Zh
		}
		if !slices.Contains(r.settings.NotStale, choice.Rule) {
			r.report.Stale = append(r.report.Stale, choice)
		}
	}
}

func (r *reporter) doubt(fact string, values i18n.Values) {
	why := r.Observer.Policy.Text("status.unknown."+fact, values)
	why.En, why.Zh = r.Texts.Mask(why.En), r.Texts.Mask(why.Zh)
	r.report.Unknown = append(r.report.Unknown, fleet.Unknown{Fact: fact, Why: why})
}

func (r *reporter) publish(ctx context.Context) error {
	title, body, err := r.Texts.StatusIssue(r.report)
	if err != nil {
		return err
	}
	kept, err := r.Actor.KeepStatusIssue(ctx, r.settings.Issue.Label, title, body)
	if kept.Result != "" {
		r.report.Issue = &kept
	}
	return err
}
