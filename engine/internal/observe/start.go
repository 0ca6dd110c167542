package observe

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/klaud-policy/klaud-policy/engine/internal/client/githubapi"
	"github.com/klaud-policy/klaud-policy/engine/internal/client/gitrepo"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/imageref"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/lifecycle"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/record"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/report"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/snapshot"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/waiver"
	"github.com/klaud-policy/klaud-policy/engine/internal/observe/images"
	"github.com/klaud-policy/klaud-policy/engine/internal/project"
	"github.com/klaud-policy/klaud-policy/engine/internal/project/edit"
	"github.com/klaud-policy/klaud-policy/engine/internal/project/family"
	"github.com/klaud-policy/klaud-policy/engine/internal/project/recipe"
	"github.com/klaud-policy/klaud-policy/engine/internal/render/pulltext"
)

// StartInput is what the rules in start/ read. #StartInput documents each field.
type StartInput struct {
	Actor    string                        `json:"actor"`
	Image    string                        `json:"image"`
	Problem  string                        `json:"problem,omitempty"`
	Configs  snapshot.List[StartConfig]    `json:"configs"`
	Pulls    snapshot.List[OpenCandidate]  `json:"pulls"`
	Branches snapshot.List[string]         `json:"branches"`
	Resumed  bool                          `json:"resumed"`
	Runners  snapshot.List[string]         `json:"runners"`
	Capacity string                        `json:"capacity,omitempty"`
	Findings snapshot.List[report.Finding] `json:"findings"`

	Architectures []string              `json:"architectures,omitempty"`
	Registries    *imageref.Observation `json:"registries,omitempty"`
	Families      [][]string            `json:"families,omitempty"`
}

// StartConfig is a config whose image is to change.
type StartConfig struct {
	Key       string                    `json:"key"`
	File      string                    `json:"file"`
	Line      int                       `json:"line"`
	Framework string                    `json:"framework"`
	Image     string                    `json:"image"`
	Recipes   snapshot.List[recipe.Use] `json:"recipes"`
	Runner    string                    `json:"runner,omitempty"`
}

// Start gathers what is known of a candidate that is yet to be opened. It reads in stages, so that a
// refusal spares the later ones.
type Start struct {
	*Observer
	Texts *pulltext.Writer
	// Errors returns what check would block a commit for.
	Errors func(ctx context.Context, base, head string, pull githubapi.Pull, waivers waiver.Input) ([]report.Finding, error)

	// Input is for the rules, and Opening for the actor. The caller sets Opening's Keys, Image, Parent and BaseBranch.
	Input   StartInput
	Opening lifecycle.Opening
	// Changes and Overridden go into the body. The caller sets them before ReadBaseline.
	Changes    []imageref.Change
	Overridden []report.Finding
}

// ReadAccount reads whose token is in use, and fails if its rate limit is nearly spent.
func (s *Start) ReadAccount(ctx context.Context) (err error) {
	s.Input.Image = s.Opening.Image
	if s.Input.Actor, err = s.Actor(ctx); err != nil {
		return err
	}
	return s.checkQuota()
}

// ReadBump finds the configs, and changes their image in a commit of the local repository.
func (s *Start) ReadBump(ctx context.Context) error {
	o := &s.Opening
	tip, err := s.Tip(ctx, o.BaseBranch)
	if tip == nil || err != nil {
		return errors.Join(err, errors.New("could not read the branch "+o.BaseBranch))
	}
	before, err := s.Index.Family(tip.ID, o.Keys)
	if errors.Is(err, family.ErrUnfit) {
		s.Input.Problem = err.Error()
		return nil
	} else if err != nil {
		return err
	}
	o.Candidate = lifecycle.ClaimedCandidate{Base: tip.ID, Family: before.Name(), ID: before.ID()}
	o.File, o.Keys, o.Branch = before.File, before.Keys, s.Settings.Branches.Candidate+before.ID()

	files, unfit := edit.Image(before.Recipes, o.Keys, o.Image)
	if unfit != nil {
		s.Input.Problem = unfit.Error()
		return s.describeConfigs(before, before.Recipes)
	}
	if o.Files, err = files.List("."); err != nil {
		return err
	}
	message := lifecycle.CommitMessage(strings.ReplaceAll(s.Settings.Commits.Start, "{keys}", strings.Join(o.Keys, " ")), "start")
	if o.Commit, err = s.Commit(ctx, s.Settings.Bot, gitrepo.NewCommit{Parents: []string{tip.ID}, Files: files, Message: message}); err != nil {
		return err
	}
	after, err := s.Index.Recipes(o.Commit)
	if err != nil {
		return err
	}
	return s.describeConfigs(before, after)
}

func (s *Start) describeConfigs(before *family.Family, after *recipe.Loader) error {
	for i, key := range before.Keys {
		config, err := after.Project.Config(key)
		if err != nil {
			return err
		}
		s.Input.Configs = append(s.Input.Configs, DescribeBump(after, config, before.Images[i]))
	}
	return nil
}

// DescribeBump describes a config, with its recipes as they are after the edit, that had the image old.
func DescribeBump(after *recipe.Loader, config *project.Config, old string) StartConfig {
	described := StartConfig{
		Key: config.Key, File: config.Master.Path, Line: config.Line, Framework: config.Node().Get("framework").Str(), Image: old,
		Runner: config.Node().Get("runner").Str(),
	}
	for _, reference := range after.References(config) {
		described.Recipes = append(described.Recipes, after.Use(reference))
	}
	return described
}

// ReadFamilies reads the keys of each family that has one of the configs.
func (s *Start) ReadFamilies(ctx context.Context) error {
	groups, err := s.Index.Groups(ctx, s.Opening.Candidate.Base)
	for _, group := range groups {
		if slices.ContainsFunc(group.Keys, func(key string) bool { return slices.Contains(s.Opening.Keys, key) }) {
			s.Input.Families = append(s.Input.Families, group.Keys)
		}
	}
	return err
}

// ReadImages reads what the registries have for the new image and the old ones, and what the clusters need.
func (s *Start) ReadImages(ctx context.Context) error {
	base, err := s.Index.Recipes(s.Opening.Candidate.Base)
	if err != nil {
		return err
	}
	architectures, err := images.Architectures(base.Project)
	if err != nil {
		return err
	}
	named := []string{s.Opening.Image}
	var needed []string
	for _, config := range s.Input.Configs {
		needed, named = append(needed, architectures(config.Runner)...), append(named, config.Image)
	}
	s.Input.Architectures = slices.Compact(slices.Sorted(slices.Values(needed)))
	s.Input.Registries = new(images.Inspect(ctx, s.Registry, s.Clock.Now(), named...))
	return ctx.Err()
}

// ReadCapacity reads whether the clusters have room.
func (s *Start) ReadCapacity(ctx context.Context) error {
	plan, err := s.Index.Plan(ctx, s.Opening.Candidate.Base, s.Opening.Keys)
	if err != nil {
		return err
	}
	for _, need := range plan.Needs {
		s.Input.Runners = append(s.Input.Runners, need.Runner)
	}
	s.Input.Capacity, err = s.capacity(ctx, plan.Needs)
	return err
}

// ReadBaseline reads the baseline, and puts it in the title and body.
func (s *Start) ReadBaseline(ctx context.Context) error {
	o := &s.Opening
	plan, err := s.Index.Plan(ctx, o.Candidate.Base, o.Keys)
	if err != nil {
		return err
	}
	baseline, err := s.Sweeps.Dashboard.Baseline(ctx, plan.Sweep)
	if err != nil {
		return err
	}
	frozen, err := record.Freeze(baseline)
	if err != nil {
		return err
	}
	candidate := pulltext.Candidate{Family: o.Candidate.Family, Image: o.Image, Before: plan.Sweep, Changes: s.Changes, Overridden: s.Overridden}
	o.Title, o.BaselineHash = s.Texts.Title(candidate), frozen.Hash
	o.Body, err = s.Texts.Body(candidate, frozen)
	return err
}

// ReadCheck checks the commit, title and body as a draft pull request.
func (s *Start) ReadCheck(ctx context.Context) (err error) {
	o := s.Opening
	draft := githubapi.Pull{Title: o.Title, Body: o.Body, Author: s.Settings.Bot}
	s.Input.Findings, err = s.Errors(ctx, o.Candidate.Base, o.Commit, draft, waiver.Offline(s.Clock.Now()))
	return err
}
