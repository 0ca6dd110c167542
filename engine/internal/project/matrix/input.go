package matrix

import (
	"context"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/yamldoc"
	"github.com/klaud-policy/klaud-policy/engine/internal/project"
	"github.com/klaud-policy/klaud-policy/engine/internal/project/recipe"
)

// input is #MatrixInput in the schema.
type input struct {
	Layout  project.Layout          `json:"layout"`
	Configs []config                `json:"configs"`
	Recipes map[string][]recipe.Use `json:"recipes"`
	Runners any                     `json:"runners"`
}

type config struct {
	Key   string `json:"key"`
	Value any    `json:"value"`
}

func evaluate[T any](ctx context.Context, p *project.Project, keys []string, query string) (result T, err error) {
	in, err := gather(p, keys)
	if err == nil {
		err = p.Policy.Eval(ctx, query, in, &result)
	}
	return result, err
}

func gather(p *project.Project, keys []string) (input, error) {
	in := input{Layout: p.Layout, Configs: []config{}, Recipes: map[string][]recipe.Use{}, Runners: struct{}{}}
	recipes, err := recipe.Open(p)
	if err != nil {
		return in, err
	}
	for _, key := range keys {
		found, err := p.Config(key)
		if err != nil {
			return in, err
		}
		data, err := found.Data()
		if err != nil {
			return in, err
		}
		in.Configs = append(in.Configs, config{Key: key, Value: data})
		if recipe.IsMultinode(found.Node()) {
			in.Recipes[key] = []recipe.Use{}
			for _, reference := range recipes.References(found) {
				in.Recipes[key] = append(in.Recipes[key], recipes.Use(reference))
			}
		}
	}
	if len(in.Recipes) > 0 {
		if document, err := p.ReadFile(p.RunnersPath()).Parse(); err == nil && document.Root.Kind == yamldoc.Map {
			in.Runners = document.Root.Data()
		}
	}
	return in, nil
}
