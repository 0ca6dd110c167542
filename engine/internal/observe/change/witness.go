package change

import (
	"bytes"
	"slices"
	"sync"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/yamldoc"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/report"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy/cueschema"
	"github.com/klaud-policy/klaud-policy/engine/internal/project"
)

// The base branch has passed upstream's validator, which changes more often than our schemas.
// So an objection that the base draws too shows that the schema is behind, and it only warns.

// witnessEntries is how many of the base's newest changelog entries are witnesses. Upstream validates
// an entry only when it is added, so older ones say nothing about today's rules.
const witnessEntries = 20

// consultBase makes the base the witness for what the change adds.
func (g *gatherer) consultBase() error {
	g.base.SetWitness(cueschema.Merged)
	g.head.SetWitness(g.witness(g.configsWitness))
	return g.excuseEntries()
}

// witness asks the merge base and then the base branch's tip, since upstream validates a change
// merged with that. A tip that cannot be read excuses nothing.
func (g *gatherer) witness(of func(*project.Project) cueschema.Witness) cueschema.Witness {
	atBase := of(g.base)
	if g.newest == nil {
		return atBase
	}
	atTip := sync.OnceValue(func() cueschema.Witness {
		tip, err := project.Open(g.newest, g.base.Policy)
		if err != nil {
			return func(cueschema.Objection) bool { return false }
		}
		tip.SetWitness(cueschema.Merged)
		return of(tip)
	})
	return func(objection cueschema.Objection) bool { return atBase(objection) || atTip()(objection) }
}

// configsWitness checks only the configs that could share an objection, and stops at the first that does.
func (g *gatherer) configsWitness(base *project.Project) cueschema.Witness {
	// A config that did not parse has not passed upstream's validator.
	configs := slices.DeleteFunc(base.Configs(), func(c *project.Config) bool { return slices.Contains(g.guessed, c.Key) })
	return func(objection cueschema.Objection) bool {
		return slices.ContainsFunc(configs, func(config *project.Config) bool {
			if config.Standalone && !bytes.Contains(config.Text, []byte(objection.Word)) {
				return false
			}
			result, _ := config.Check() // A config that cannot be checked has no objections.
			return slices.Contains(result.Objections, objection)
		})
	}
}

// documentsWitness reads its documents when it is first asked.
func documentsWitness(base *project.Project, definition string, read func() []*yamldoc.Node) cueschema.Witness {
	objections := sync.OnceValue(func() (all []cueschema.Objection) {
		for _, root := range read() {
			result, _ := checkDocument(base, definition, yamldoc.Field{Key: root, Value: root}, cueschema.Merged)
			all = append(all, result.Objections...)
		}
		return all
	})
	return func(objection cueschema.Objection) bool { return slices.Contains(objections(), objection) }
}

func runnersWitness(base *project.Project) cueschema.Witness {
	return documentsWitness(base, "#Runners", func() []*yamldoc.Node {
		if document, failure := runnersFile(base).Parse(); failure == nil {
			return []*yamldoc.Node{document.Root}
		}
		return nil
	})
}

func entriesWitness(base *project.Project) cueschema.Witness {
	return documentsWitness(base, "#ChangelogEntry", func() (roots []*yamldoc.Node) {
		entries := changelogSections(base)
		for _, section := range entries[max(0, len(entries)-witnessEntries):] {
			if entry := section.Parse(); entry.Value != nil {
				roots = append(roots, entry.Value)
			}
		}
		return roots
	})
}

// changelogSections lists a changelog's entries without parsing them, or none if it is broken.
func changelogSections(p *project.Project) []*yamldoc.Section {
	sections, _ := yamldoc.Sections(p.ReadFile(p.ChangelogPath()).Text, yamldoc.List, func([]byte) bool { return true })
	return sections
}

// excuseEntries judges the new changelog entries again with the witness, if any of them has an error.
func (g *gatherer) excuseEntries() error {
	s := source{project: g.head, category: "changelog", file: g.head.ChangelogPath()}
	if !slices.ContainsFunc(g.input.Problems, func(p report.Problem) bool { return p.Rule == "changelog/schema" && !p.Advisory }) {
		return nil
	}
	sections, witness := changelogSections(g.head), g.witness(entriesWitness)
	for i, added := range g.input.Changelog.Added {
		if added.Index >= len(sections) || sections[added.Index].Parse().Value == nil {
			continue
		}
		entry := sections[added.Index].Parse()
		strict, err := checkDocument(g.head, "#ChangelogEntry", entry.Field, nil)
		if err != nil {
			return err
		}
		lenient, err := checkDocument(g.head, "#ChangelogEntry", entry.Field, witness)
		if err != nil {
			return err
		}
		if !slices.ContainsFunc(lenient.Problems, func(p report.Problem) bool { return p.Inherited }) {
			continue
		}
		for _, old := range s.schema(strict.Problems) {
			g.input.Problems = slices.DeleteFunc(g.input.Problems, func(p report.Problem) bool { return p.Error() == old.Error() })
		}
		g.input.Problems = append(g.input.Problems, s.schema(lenient.Problems)...)
		g.input.Changelog.Added[i].Value, _ = lenient.Data.(map[string]any)
	}
	return nil
}
