package simulate

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/klaud-policy/klaud-policy/engine/internal/project"
	"github.com/klaud-policy/klaud-policy/engine/internal/project/changelog"
	"github.com/klaud-policy/klaud-policy/engine/internal/project/family"
	"github.com/klaud-policy/klaud-policy/engine/internal/sim/githubsim"
)

// playFleet makes the releases that are due, and loads the clusters.
func (s *served) playFleet(ctx context.Context) (err error) {
	w := s.fleet
	// The fleet's clock stops after a century, before a Duration overflows.
	now := w.began.Add(min(time.Since(w.began), 36500*day/speed) * speed)
	w.loadClusters(now)
	for len(w.agenda) > 0 && !w.agenda[0].at.After(now) {
		err = errors.Join(err, w.agenda[0].do(ctx))
		w.agenda = w.agenda[1:]
	}
	return err
}

// runAttempt plays an attempt of anyone's commit. GitHub is locked meanwhile.
func (s *served) runAttempt(ctx context.Context, attempt githubsim.Attempt) githubsim.Outcome {
	keys, err := s.measuredKeys(ctx, attempt)
	if err == nil && s.scripted != nil && slices.Equal(keys, s.scripted.Scenario.family()) {
		return s.scripted.plan(ctx, attempt)
	}
	var outcome githubsim.Outcome
	if err == nil {
		outcome, err = s.runConfigs(ctx, attempt, keys)
	}
	if errors.Is(err, family.ErrUnfit) { // Its own text is about a commit of main.
		err = errors.New("the commit's configs are not valid; klaud-policy check says why")
	}
	if err != nil {
		s.log.print(fmt.Sprintf("run %d cannot set up its jobs: %v", attempt.RunID, err))
		return githubsim.Outcome{Duration: time.Minute, Jobs: []githubsim.Job{{Name: "setup", Conclusion: "failure", Log: "##[error]" + err.Error() + "\n"}}}
	}
	return outcome
}

func (s *served) runConfigs(ctx context.Context, attempt githubsim.Attempt, keys []string) (githubsim.Outcome, error) {
	recipes, err := s.index.Recipes(attempt.SHA)
	if err != nil {
		return githubsim.Outcome{}, err
	}
	pick, byMaster := &Pick{Keys: keys}, map[string][]string{}
	for _, key := range keys {
		config := recipes.Project.Lookup(key)
		byMaster[config.Master.Path] = append(byMaster[config.Master.Path], key)
		if image := withoutDigest(config.Image()); s.fleet.releases[image].fails != "" {
			pick.Image = image
		}
	}
	var whole family.Plan
	for _, master := range slices.Sorted(maps.Keys(byMaster)) {
		part, err := s.index.Plan(ctx, attempt.SHA, byMaster[master])
		if err != nil {
			return githubsim.Outcome{}, err
		}
		whole.Needs = append(whole.Needs, part.Needs...)
		whole.Sweep.Points, whole.Sweep.Evals = append(whole.Sweep.Points, part.Sweep.Points...), append(whole.Sweep.Evals, part.Sweep.Evals...)
		whole.Smoke.Points, whole.Smoke.Evals = append(whole.Smoke.Points, part.Smoke.Points...), append(whole.Smoke.Evals, part.Smoke.Evals...)
	}
	s.fleet.picks = append(s.fleet.picks, pick)
	return s.fleet.runPlan(attempt, pick, whole), nil
}

// measuredKeys returns, in order, the configs that a sweep's new changelog entries name, or whose image a smoke run's commit changes.
func (s *served) measuredKeys(ctx context.Context, attempt githubsim.Attempt) ([]string, error) {
	main, errMain := s.origin.Resolve(mainBranch)
	head, errHead := s.origin.Resolve(attempt.SHA)
	if err := errors.Join(errMain, errHead); err != nil {
		return nil, err
	}
	base, err := s.index.MergeBase(ctx, main, head)
	if err != nil {
		return nil, err
	}
	find := s.namedKeys
	if attempt.Pull == 0 {
		find = s.index.Bumped
	}
	keys, err := find(base, head)
	if err == nil && len(keys) == 0 {
		err = errors.New("the commit gives it no config to measure")
	}
	return slices.Sorted(slices.Values(keys)), err
}

func (s *served) namedKeys(base, head string) ([]string, error) {
	before, errBefore := s.index.Recipes(base)
	after, errAfter := s.index.Recipes(head)
	if err := errors.Join(errBefore, errAfter); err != nil {
		return nil, err
	}
	text := func(p *project.Project) []byte { return p.ReadFile(p.ChangelogPath()).Text }
	diff, broken := changelog.Compare(text(before.Project), text(after.Project))
	if broken != nil {
		return nil, fmt.Errorf("the changelog: %w", broken)
	}
	var patterns []string
	for _, entry := range diff.Added {
		for _, pattern := range entry.Node().Get("config-keys").Elements() {
			patterns = append(patterns, pattern.Str())
		}
	}
	return slices.DeleteFunc(after.Project.Keys(), func(key string) bool {
		return !slices.ContainsFunc(patterns, func(pattern string) bool { return changelog.Matches(pattern, key) })
	}), nil
}
