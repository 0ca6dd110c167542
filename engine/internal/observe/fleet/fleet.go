// Package fleet gathers the snapshot of a whole repository: its families, their newer images, and the
// pull requests, claims and capacity that decide which is next. It only reads.
package fleet

import (
	"context"
	"errors"
	"io"
	"slices"
	"time"

	"github.com/klaud-policy/klaud-policy/engine/internal/client/dashboard"
	"github.com/klaud-policy/klaud-policy/engine/internal/client/githubapi"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/fleet"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/i18n"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/imageref"
	"github.com/klaud-policy/klaud-policy/engine/internal/observe"
	"github.com/klaud-policy/klaud-policy/engine/internal/observe/images"
	"github.com/klaud-policy/klaud-policy/engine/internal/project/family"
	"github.com/klaud-policy/klaud-policy/engine/internal/project/recipe"
)

// Observation is a fleet snapshot, with what it takes to add to it. The telemetry is private, and stays here.
type Observation struct {
	Snapshot fleet.Snapshot

	observer *observe.Observer
	progress io.Writer
	branch   string
	partial  bool
	recipes  *recipe.Loader
	groups   []family.Group
	open     []githubapi.Pull
	claims   []observe.HeldClaim
	// candidateIDs go with Snapshot.Candidates, and names are the families' by their hash.
	candidateIDs []string
	names        map[string]string
	dashboard    *dashboard.Client
	telemetry    *dashboard.Telemetry
	verdicts     map[string]string
	// runners are the labels of the families that the policy plans.
	runners []string
	// starting is what the candidates that have launched nothing yet are about to take.
	starting []fleet.Need
}

// Observe reads the fleet on a branch. GitHub has to answer, because a hold that cannot be read must not
// be taken for none. What the dashboard and the registries do not tell is named in the snapshot. With
// partial, so is a candidate whose comments cannot be read, and the policy then picks nothing.
func Observe(ctx context.Context, o *observe.Observer, branch string, partial bool, progress io.Writer) (*Observation, error) {
	f := &Observation{observer: o, branch: branch, partial: partial, progress: progress, dashboard: o.Sweeps.Dashboard.Remembering()}
	f.Snapshot = fleet.Snapshot{
		Kind: fleet.Kind, Version: fleet.Version, Time: o.Clock.Now().UTC().Truncate(time.Second), Repository: o.GitHub.FullName(),
	}
	for _, read := range []func(context.Context) error{
		f.readFamilies, f.readOpenWork, f.readPulls, f.readCandidates, f.describeClaims, f.readPublished, f.readRegistries, f.readCapacity,
	} {
		if err := errors.Join(read(ctx), ctx.Err()); err != nil {
			return nil, err
		}
	}
	return f, nil
}

// doubt names something that could not be learnt, with the text plan.unknown.FACT.
func (f *Observation) doubt(fact string, values i18n.Values) {
	why := f.observer.Policy.Text("plan.unknown."+fact, values)
	why.En, why.Zh = f.observer.Mask(why.En), f.observer.Mask(why.Zh)
	f.Snapshot.Unknown = append(f.Snapshot.Unknown, fleet.Unknown{Fact: fact, Why: why})
}

func (f *Observation) readFamilies(ctx context.Context) error {
	o := f.observer
	tip, err := o.Tip(ctx, f.branch)
	if tip == nil || err != nil {
		return errors.Join(err, errors.New("could not read the branch "+f.branch))
	}
	f.Snapshot.Base = tip.ID
	if f.recipes, err = o.Index.Recipes(tip.ID); err != nil {
		return err
	}
	for _, master := range f.recipes.Project.Masters {
		if master.Err != nil && !master.Absent {
			f.doubt("master", i18n.Values{"file": master.Path, "error": master.Err.Error()})
		}
	}
	if f.groups, err = o.Index.Groups(ctx, tip.ID); err != nil {
		return err
	}
	architectures, err := images.Architectures(f.recipes.Project)
	if err != nil {
		return err
	}
	branches, err := o.GitHub.Branches(ctx, o.Settings.Branches.Candidate)
	taken := map[string]string{}
	for _, branch := range branches {
		taken[branch.Name] = branch.Name
	}
	for _, g := range f.groups {
		described := fleet.Family{Name: g.Name, File: g.File, Keys: g.Keys, Images: g.Images, Runners: g.Runners, AgentX: g.AgentX}
		described.Branch = taken[o.Settings.Branches.Candidate+family.Hash(g.Name)+"-"+family.Hash(g.Images[0])]
		// A newer image keeps the spelling of the config's own.
		if len(g.Images) == 1 {
			described.Images = []string{f.recipes.Project.Lookup(g.Keys[0]).Image()}
		}
		for _, runner := range g.Runners {
			described.Architectures = append(described.Architectures, architectures(runner)...)
		}
		described.Architectures = slices.Compact(slices.Sorted(slices.Values(described.Architectures)))
		f.Snapshot.Families = append(f.Snapshot.Families, described)
	}
	return err
}

// readOpenWork reads the claims last: a claim is there from before its pull request opens, so no candidate falls between the two.
func (f *Observation) readOpenWork(ctx context.Context) (err error) {
	if f.open, err = f.observer.GitHub.Pulls(ctx, githubapi.PullFilter{}); err == nil {
		f.claims, err = f.observer.Claims(ctx)
	}
	return err
}

func (f *Observation) readPublished(ctx context.Context) error {
	days, err := f.dashboard.LastPublished(ctx)
	if err != nil {
		f.doubt("dashboard", i18n.Values{"error": err.Error()})
	}
	for i, g := range f.groups {
		f.Snapshot.Families[i].Published = days[dashboard.Workload{Curve: g.Curve, AgentX: g.AgentX}]
	}
	return nil
}

// readRegistries asks only about the images that the policy could replace.
func (f *Observation) readRegistries(ctx context.Context) (err error) {
	var request struct {
		imageref.Request
		Runners []string `json:"runners"`
	}
	if err := f.observer.Policy.Eval(ctx, "data.klaud.plan.request", f.Snapshot, &request); err != nil {
		return err
	}
	seen, err := images.Gather(ctx, f.observer.Policy, f.observer.Registry, request.Request, f.progress)
	f.Snapshot.Registries, f.runners = &seen, request.Runners
	return err
}
