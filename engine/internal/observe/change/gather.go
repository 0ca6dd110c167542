// Package change gathers what a change does to the project, as the input of the check rules.
package change

import (
	"cmp"
	"maps"
	"slices"
	"sync"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/markdown"
	"github.com/klaud-policy/klaud-policy/engine/internal/base/tree"
	"github.com/klaud-policy/klaud-policy/engine/internal/base/yamldoc"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/report"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
	"github.com/klaud-policy/klaud-policy/engine/internal/project"
)

// inputVersion is the version of Input.
const inputVersion = 1

// Facts is what was gathered about a change.
type Facts struct {
	Input Input
	// Base is the project at the merge base, and Head after the change.
	Base, Head *project.Project
	// before is the merge base as it is stored. Base may hold repaired copies of broken files.
	before tree.Tree
}

// Selected returns the sorted keys of the head's configs that the change's entries run.
func (f Facts) Selected() []string {
	return slices.Sorted(maps.Keys(f.Input.Changelog.selected()))
}

// ReadErr returns the first failure to deliver a file of either side, which voids every finding.
func (f Facts) ReadErr() error { return cmp.Or(f.Base.ReadErr(), f.Head.ReadErr()) }

// Gather reads the difference between two trees.
func Gather(subject Subject, p *policy.Policy) (Facts, error) {
	return gather(subject, p, (*gatherer).addChangelog)
}

func gather(subject Subject, p *policy.Policy, addChangelog func(*gatherer) error) (Facts, error) {
	base, head, err := project.OpenChange(subject.Base, subject.Head, p)
	if err != nil {
		return Facts{}, err
	}
	go func() { // These compile while the changelog is compared.
		p.PrepareSchema(string(head.Layout))
		p.PrepareQuery(sweepQuery)
	}()
	g := newGatherer(base, head)
	g.newest = subject.Newest
	go func() { _ = g.changelogError() }() // The answer is kept, and found beside the work on the masters.
	if texts := g.addBrokenFiles(); len(texts) > 0 {
		if err := (Facts{Base: base, Head: head}).ReadErr(); err != nil {
			return Facts{}, err
		}
		if g.base, g.head, err = project.OpenChange(tree.Replaced{Tree: subject.Base, With: texts}, subject.Head, p); err != nil {
			return Facts{}, err
		}
	}
	g.baseKeys, g.headKeys = g.base.Keys(), g.head.Keys()
	g.edited = g.editedKeys()
	g.input.BaseLayout, g.input.Commits = g.base.Layout, append(g.input.Commits, subject.Commits...)
	g.addPull(subject.Pull)
	g.addFiles(subject.Files)
	g.addIgnoredMasters()
	for _, step := range []func() error{func() error { return addChangelog(g) }, g.consultBase, g.addRunners, g.addFloors, g.addConfigs} {
		if err = step(); err != nil {
			break
		}
	}
	facts := Facts{Input: g.input, Base: g.base, Head: g.head, before: subject.Base}
	return facts, cmp.Or(facts.ReadErr(), err)
}

func newInput(head *project.Project) Input {
	return Input{
		Version: inputVersion, Layout: head.Layout,
		Files: []ChangedFile{}, Configs: map[string]ConfigChange{}, Problems: []report.Problem{},
		Commits: []Commit{}, RevertedLinks: []string{}, UnjudgedKeys: []string{},
	}
}

// gatherer builds the Input of one change.
type gatherer struct {
	base, head *project.Project
	newest     tree.Tree
	// changelogError says why the head's changelog does not parse.
	changelogError     func() *yamldoc.Error
	baseKeys, headKeys []string
	// edited holds the sorted keys of the head's configs that are new or differ.
	edited []string
	// guessed holds the keys of the base's configs that did not parse and were put together line by line.
	guessed []string
	// unreadable holds the head's masters that cannot be read at all.
	unreadable []*project.Master
	input      Input
}

func newGatherer(base, head *project.Project) *gatherer {
	return &gatherer{
		base: base, head: head, input: newInput(head),
		changelogError: sync.OnceValue(func() *yamldoc.Error { return changelogError(head.ReadFile(head.ChangelogPath())) }),
	}
}

func (g *gatherer) addPull(pull *Pull) {
	if pull != nil {
		complete := *pull
		complete.Prose, complete.Labels = markdown.Prose(pull.Body), append([]string{}, pull.Labels...)
		g.input.Pull = &complete
	}
}
