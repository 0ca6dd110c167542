package simulate

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"

	"github.com/klaud-policy/klaud-policy/engine/internal/client/githubapi"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/imageref"
	"github.com/klaud-policy/klaud-policy/engine/internal/sim/githubsim"
)

// populate fills the dashboard and the registry, and opens the pull request that is there at first.
func (s *served) populate(ctx context.Context, options ServeOptions) (err error) {
	s.fleet = &fleetWorld{
		FleetOptions: FleetOptions{Policy: s.policy, Scenario: *cmp.Or(options.Fleet, &FleetScenario{Nodes: 64, AttemptMinutes: 60})},
		site:         s.site, releases: map[string]release{}, editions: map[string]int{},
	}
	if s.fleet.families, err = s.stock(ctx); err != nil {
		return err
	}
	if err := cmp.Or(s.addImagesInUse(), s.fleet.checkClusters(), s.fleet.loadLogs()); err != nil {
		return err
	}
	s.fleet.began = time.Now()
	switch {
	case options.Scenario != nil:
		return s.startScenario(ctx, *options.Scenario)
	case options.Fleet != nil:
		return cmp.Or(s.scheduleReleases(), s.playFleet(ctx))
	case len(s.fleet.families) == 0:
		s.log.print("the settings plan none of this repository's configs, so there is no new image and no sample pull request")
		return nil
	}
	s.log.failure(s.fleet.release(Release{}, s.fleet.began.Add(-imageAge)))
	return s.openSample()
}

// addImagesInUse publishes the images of the configs that are not planned too, which outdated and check ask about.
func (s *served) addImagesInUse() error {
	recipes, err := s.index.Recipes(s.github.State().Branches[mainBranch])
	if err != nil {
		return err
	}
	images := map[string]bool{}
	for _, config := range recipes.Project.Configs() {
		if image := config.Image(); imageref.Ref(image).Validate() == nil {
			images[withoutDigest(image)] = true
		}
	}
	for image := range images {
		s.registry.Add(image, s.github.Now().AddDate(0, 0, -stalestDays-1))
	}
	return nil
}

// startScenario opens the scenario's candidate, and leaves it to the user to reconcile it.
func (s *served) startScenario(ctx context.Context, scenario Scenario) (err error) {
	w := &world{Options: Options{Policy: s.policy}, site: s.site}
	if w.Scenario, err = scenario.withExampleLogs(s.policy); err != nil {
		return err
	}
	s.scripted = w
	for _, build := range []func(context.Context) error{w.buildDashboard, w.buildRegistry, w.buildEngine} {
		if err := build(ctx); err != nil {
			return err
		}
	}
	return w.invoke(ctx, w.start)
}

// scheduleReleases is the fleet's own, but dates each later image so that plan need not wait a real day for it.
func (s *served) scheduleReleases() error {
	var minAge float64
	w, err := s.fleet, s.policy.Setting("plan.images.min_age_hours", &minAge)
	for _, r := range w.Scenario.Releases {
		for day := r.Day; day < w.Scenario.Days; day += r.EveryDays {
			w.at(w.began.Add(days(day)), func(context.Context) error {
				return w.release(r, time.Now().Add(min(days(day), -hours(minAge))))
			})
			if r.EveryDays == 0 || r.Image != "" {
				break
			}
		}
	}
	return err
}

const sampleBody = `Move to a newer image.

<details><summary>中文</summary>

升级到更新的镜像。

</details>

<details><summary>AI model disclosure</summary>

No AI used

</details>
`

// openSample opens a pull request with the usual mistakes: it changes an image in the master file alone,
// and has no changelog entry, no label and no Chinese title.
func (s *served) openSample() error {
	recipes, err := s.index.Recipes(s.github.State().Branches[mainBranch])
	if err != nil {
		return err
	}
	for _, f := range slices.Backward(s.fleet.families) {
		key, published := f.Keys[0], s.fleet.began.Add(-imageAge)
		next := (&fleetWorld{families: []*stocked{f}, editions: map[string]int{}}).successors("", published)
		config := recipes.Project.Lookup(key)
		above, below, found := strings.Cut("\n"+string(config.Master.Raw), "\n"+key+":")
		if len(f.Keys) > 1 || len(next) != 1 || !found || strings.Contains(config.Image(), "@") {
			continue
		}
		_, oldTag, _ := imageref.Ref(config.Image()).Split()
		_, newTag, _ := imageref.Ref(next[0]).Split()
		edited := above + "\n" + key + ":" + strings.Replace(below, config.Image(), strings.TrimSuffix(config.Image(), oldTag)+newTag, 1)
		s.registry.Add(next[0], published)

		const branch = "update-image"
		author, title := s.github.As(contributor), "Update the image of "+key
		author.Push(githubsim.Commit{Branch: branch, Message: "chore: update the image of " + key, Files: map[string]string{config.Master.Path: edited[1:]}})
		author.Open(githubapi.NewPull{Title: title, Body: sampleBody, Head: branch})
		return s.github.Err()
	}
	s.log.print("no config here suits the sample pull request, so there is none")
	return nil
}
