// Package images observes the registries for the images that configs use.
package images

import (
	"context"
	"fmt"
	"io"
	"maps"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/klaud-policy/klaud-policy/engine/internal/client/registry"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/imageref"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
	"github.com/klaud-policy/klaud-policy/internal/inert"
)

// How many repositories are asked at once, and how many builds of each.
const repositoriesAtOnce, buildsAtOnce = 8, 4

// question is what the policy wants to know of one tag or digest.
type question struct {
	Name  string         `json:"name"`
	Depth imageref.Depth `json:"depth"`
}

// Gather lists each repository once, and inspects the builds that the policy asks for. What a
// registry does not answer is recorded in the observation, and is no error. progress may be nil.
func Gather(ctx context.Context, p *policy.Policy, source registry.Source, request imageref.Request, progress io.Writer) (imageref.Observation, error) {
	seen := observationOf(request)
	var needed []string
	if err := p.Eval(ctx, "data.klaud.images.advice.repositories", inputOf(seen), &needed); err != nil {
		return seen, err
	}
	var mu sync.Mutex
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(repositoriesAtOnce)
	for _, name := range needed {
		group.Go(func() error {
			own := request
			own.Wants = slices.DeleteFunc(slices.Clone(request.Wants), func(want imageref.Want) bool {
				repository, _, _ := imageref.Ref(want.Image).Split()
				return repository != name
			})
			repository, err := gatherRepository(ctx, p, source, name, observationOf(own))
			mu.Lock()
			defer mu.Unlock()
			seen.Repositories[name] = repository
			if progress != nil && err == nil {
				_, _ = fmt.Fprintf(progress, "[%d/%d] %s\n", len(seen.Repositories), len(needed), inert.Terminal(summary(name, repository)))
			}
			return err
		})
	}
	return seen, group.Wait()
}

// observationOf returns an observation with no answers yet, in which no list is null.
func observationOf(request imageref.Request) imageref.Observation {
	request.Now = request.Now.UTC().Truncate(time.Second)
	request.Wants = append([]imageref.Want{}, request.Wants...)
	for i, want := range request.Wants {
		request.Wants[i].Architectures = append([]string{}, want.Architectures...)
	}
	return imageref.Observation{Version: imageref.ObservationVersion, Request: request, Repositories: map[string]imageref.Repository{}}
}

func inputOf(seen imageref.Observation) map[string]imageref.Observation {
	return map[string]imageref.Observation{"registries": seen}
}

func summary(name string, repository imageref.Repository) string {
	if repository.Error != "" {
		return name + ": " + repository.Error
	}
	return fmt.Sprintf("%s: %d tags", name, len(repository.Tags))
}

// gatherRepository answers the policy's questions about one repository until it has no new one.
func gatherRepository(ctx context.Context, p *policy.Policy, source registry.Source, name string, seen imageref.Observation) (imageref.Repository, error) {
	repository := imageref.Repository{Tags: []string{}, Builds: map[string]imageref.Build{}}
	tags, err := source.Tags(ctx, name)
	if err != nil {
		repository.Error = err.Error()
		return repository, ctx.Err()
	}
	repository.Tags = append(repository.Tags, tags...)
	seen.Repositories[name] = repository

	asked := map[question]bool{}
	for {
		var questions []question
		if err := p.Eval(ctx, "data.klaud.images.advice.questions", inputOf(seen), &questions); err != nil {
			return repository, err
		}
		questions = slices.DeleteFunc(questions, func(q question) bool { return asked[q] })
		if len(questions) == 0 {
			return repository, nil
		}
		for _, q := range questions {
			asked[q] = true
		}
		maps.Copy(repository.Builds, answer(ctx, source, name, questions))
	}
}

func answer(ctx context.Context, source registry.Source, repository string, questions []question) map[string]imageref.Build {
	depths := []imageref.Depth{imageref.Free, imageref.Platforms, imageref.Dated}
	deepest := map[string]int{}
	for _, q := range questions {
		deepest[q.Name] = max(deepest[q.Name], slices.Index(depths, q.Depth))
	}
	builds := map[string]imageref.Build{}
	var mu sync.Mutex
	var group errgroup.Group
	group.SetLimit(buildsAtOnce)
	for name, depth := range deepest {
		group.Go(func() error {
			build := source.Build(ctx, repository, name, depths[depth])
			mu.Lock()
			defer mu.Unlock()
			if build.Error != "" || build.Missing || build.Digest != "" || build.Architectures != nil {
				builds[name] = build
			}
			return nil
		})
	}
	_ = group.Wait() // A failure is a part of its build.
	return builds
}
