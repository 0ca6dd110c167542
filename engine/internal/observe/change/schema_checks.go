package change

import (
	"github.com/klaud-policy/klaud-policy/engine/internal/base/yamldoc"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/report"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy/cueschema"
	"github.com/klaud-policy/klaud-policy/engine/internal/project"
)

func (g *gatherer) addConfigProblems(old, now *project.Config) error {
	problems, err := configProblems(g.head, now)
	if err != nil {
		return err
	}
	var inherited []report.Problem
	if old != nil && len(problems) > 0 && g.base.Layout == g.head.Layout {
		inherited, err = configProblems(g.base, old)
	}
	g.input.Problems = append(g.input.Problems, markOld(problems, inherited)...)
	return err
}

// addSelectedProblems applies the rules that hold only for a config that an entry selects.
func (g *gatherer) addSelectedProblems() error {
	if len(g.input.Changelog.selected()) == 0 {
		return nil
	}
	// What is wrong with runners.yaml is reported when that file changes.
	document, _ := runnersFile(g.head).Parse()
	if document == nil || document.Root.Kind != yamldoc.Map {
		return nil
	}
	schema, err := g.head.Schema()
	if err != nil {
		return err
	}
	runners := schema.CheckShape("#Runners", document.Root, cueschema.Setting{Witness: cueschema.Merged})
	if !runners.Usable() {
		g.addUnjudged("unjudged.runners", nil, report.Problem{File: g.head.RunnersPath(), Line: 1, Column: 1, Advisory: true})
		return nil
	}
	for _, entry := range g.input.Changelog.Added {
		for _, key := range entry.selected() {
			config, value := g.head.Lookup(key), g.input.Configs[key].Head.Value
			if value == nil {
				continue
			}
			found, err := schema.CheckRules("#Selected", config.Parse().Field, value, map[string]any{"runners": runners.Data, "entry": entry.Value})
			if err != nil {
				return err
			}
			s := source{project: g.head, category: "config", file: config.Master.Path, configs: []string{key}}
			g.input.Problems = append(g.input.Problems, s.schema(found)...)
		}
	}
	return nil
}

func (g *gatherer) addRunners() error {
	before, after := runnersFile(g.base), runnersFile(g.head)
	if sameFile(before, after) {
		return nil
	}
	problems, err := runnersProblems(g.head, after, g.witness(runnersWitness))
	if err != nil || len(problems) == 0 {
		return err
	}
	old, err := runnersProblems(g.base, before, cueschema.Merged)
	g.input.Problems = append(g.input.Problems, markOld(problems, old)...)
	return err
}
