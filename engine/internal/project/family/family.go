// Package family reads a candidate's configs at a commit: what they run, and what can be repaired.
package family

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/klaud-policy/klaud-policy/engine/internal/client/dashboard"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/imageref"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/record"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/results"
	"github.com/klaud-policy/klaud-policy/engine/internal/project/matrix"
	"github.com/klaud-policy/klaud-policy/engine/internal/project/recipe"
)

// ErrUnfit marks keys that name no family at a commit: a config is absent or invalid, or they are in different files.
var ErrUnfit = errors.New("not a family")

type unfitError struct{ error }

func (unfitError) Is(target error) bool { return target == ErrUnfit }

// Family is some configs of one master file, at one commit.
type Family struct {
	Recipes *recipe.Loader
	// Keys are sorted.
	Keys []string
	// File is the master's path from the project's root.
	File string
	// Images holds each key's image.
	Images []string
}

// Open finds the configs with some keys.
func Open(recipes *recipe.Loader, keys []string) (*Family, error) {
	f := &Family{Recipes: recipes, Keys: slices.Compact(slices.Sorted(slices.Values(keys)))}
	for _, key := range f.Keys {
		config, err := recipes.Project.Config(key)
		if err == nil {
			_, err = config.Data()
		}
		if err != nil {
			return nil, unfitError{err}
		}
		file := strings.TrimPrefix(config.Master.Path, recipes.Project.Dir+"/")
		if f.File != "" && f.File != file {
			return nil, unfitError{fmt.Errorf("a family is in one master file, but %s is in %s and %s in %s", f.Keys[0], f.File, key, file)}
		}
		f.File, f.Images = file, append(f.Images, config.Image())
	}
	return f, nil
}

// Name is upstream's name for the family.
func (f *Family) Name() string { return f.File + ":" + strings.Join(f.Keys, ",") }

// ID is upstream's id of a candidate that replaces the family's present image.
func (f *Family) ID() string {
	return Hash(f.Name()) + "-" + Hash(imageref.Ref(f.Images[0]).Standard())
}

// Hash is the short hash that upstream's branch names are made of.
func Hash(text string) string { return record.Hash(text)[:16] }

// HashIn returns the family's part of a candidate id.
func HashIn(id string) string {
	hash, _, _ := strings.Cut(id, "-")
	return hash
}

// Plan is what the family's runs measure, and what they ask of the clusters.
type Plan struct {
	Sweep, Smoke results.Expected
	Needs        []dashboard.Need
	// SweepNodes is the sum of the nodes of all benchmark jobs, by runner label.
	SweepNodes map[string]int
	// Scenarios are the kinds of workload, as a changelog entry names them.
	Scenarios []string
}

func (f *Family) plan(ctx context.Context) (Plan, error) {
	m, err := matrix.Plan(ctx, f.Recipes.Project, f.Keys)
	if err != nil {
		return Plan{}, err
	}
	nodes, err := matrix.Needs(ctx, f.Recipes.Project, f.Keys)
	if err != nil {
		return Plan{}, err
	}
	plan := Plan{Sweep: matrix.Expect(m), Smoke: matrix.Expect(m.Smoke()), SweepNodes: map[string]int{}}
	for _, runner := range slices.Sorted(maps.Keys(nodes)) {
		plan.Needs = append(plan.Needs, dashboard.Need{Runner: runner, Nodes: nodes[runner]})
	}
	for _, point := range m.Points {
		plan.SweepNodes[point.Runner] += point.Nodes
		if !slices.Contains(plan.Scenarios, point.Scenario) {
			plan.Scenarios = append(plan.Scenarios, point.Scenario)
		}
	}
	return plan, nil
}
