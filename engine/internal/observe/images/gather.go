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
	// Last marks a question that waits until no repository has any other.
	Last bool `json:"last"`
}

// inquiry is the questioning of one repository.
type inquiry struct {
	policy *policy.Policy
	source registry.Source
	name   string
	// seen has only this repository, and the images that are wanted of it.
	seen  imageref.Observation
	asked map[question]bool
	// waiting counts the questions that were kept for last.
	waiting int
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
	finish := func(q *inquiry) {
		mu.Lock()
		defer mu.Unlock()
		seen.Repositories[q.name] = q.seen.Repositories[q.name]
		if progress != nil {
			_, _ = fmt.Fprintf(progress, "[%d/%d] %s\n", len(seen.Repositories), len(needed), inert.Terminal(summary(q.name, seen.Repositories[q.name])))
		}
	}
	var inquiries []*inquiry
	group, groupCtx := errgroup.WithContext(ctx)
	group.SetLimit(repositoriesAtOnce)
	for _, name := range needed {
		q := &inquiry{policy: p, source: source, name: name, seen: observationOf(wantedOf(request, name)), asked: map[question]bool{}}
		inquiries = append(inquiries, q)
		group.Go(func() error {
			err := q.begin(groupCtx)
			if err == nil && q.waiting == 0 {
				finish(q)
			}
			return err
		})
	}
	if err := group.Wait(); err != nil {
		return seen, err
	}
	// The cheapest goes first and alone, so that a limit on manifests leaves as few images unknown as it can.
	inquiries = slices.DeleteFunc(inquiries, func(q *inquiry) bool { return q.waiting == 0 })
	slices.SortStableFunc(inquiries, func(a, b *inquiry) int { return a.waiting - b.waiting })
	for _, q := range inquiries {
		if err := q.ask(ctx, true); err != nil {
			return seen, err
		}
		finish(q)
	}
	return seen, nil
}

func wantedOf(request imageref.Request, name string) imageref.Request {
	request.Wants = slices.DeleteFunc(slices.Clone(request.Wants), func(want imageref.Want) bool {
		repository, _, _ := imageref.Ref(want.Image).Split()
		return repository != name
	})
	return request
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
	return fmt.Sprintf("%s: tags listed: %d", name, len(repository.Tags))
}

// begin lists the tags, and answers all but the last questions.
func (q *inquiry) begin(ctx context.Context) error {
	repository := imageref.Repository{Tags: []string{}, Builds: map[string]imageref.Build{}}
	tags, err := q.source.Tags(ctx, q.name)
	if err != nil {
		repository.Error = err.Error()
		q.seen.Repositories[q.name] = repository
		return ctx.Err()
	}
	repository.Tags = append(repository.Tags, tags...)
	q.seen.Repositories[q.name] = repository
	return q.ask(ctx, false)
}

// ask answers the policy's questions until it has no new one.
func (q *inquiry) ask(ctx context.Context, lastToo bool) error {
	for {
		var questions []question
		if err := q.policy.Eval(ctx, "data.klaud.images.advice.questions", inputOf(q.seen), &questions); err != nil {
			return err
		}
		questions = slices.DeleteFunc(questions, func(each question) bool { return q.asked[each] })
		unasked := len(questions)
		questions = slices.DeleteFunc(questions, func(each question) bool { return each.Last && !lastToo })
		if q.waiting = unasked - len(questions); len(questions) == 0 {
			return nil
		}
		for _, each := range questions {
			q.asked[each] = true
		}
		maps.Copy(q.seen.Repositories[q.name].Builds, answer(ctx, q.source, q.name, questions))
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
