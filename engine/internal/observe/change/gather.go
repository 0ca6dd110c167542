// Package change gathers what a change does to the project, as the input of the check rules.
package change

import (
	"maps"
	"slices"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/markdown"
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
}

// Selected returns the sorted keys of the head's configs that the change's entries run.
func (f Facts) Selected() []string {
	return slices.Sorted(maps.Keys(f.Input.Changelog.selected()))
}

// Gather reads the difference between two trees.
func Gather(subject Subject, p *policy.Policy) (Facts, error) {
	base, head, err := project.OpenChange(subject.Base, subject.Head, p)
	if err != nil {
		return Facts{}, err
	}
	g := gatherer{base: base, head: head, baseKeys: base.Keys(), headKeys: head.Keys(), input: newInput(head)}
	g.edited = g.editedKeys()
	g.input.BaseLayout = base.Layout
	g.addPull(subject.Pull)
	g.addFiles(subject.Files)
	for _, step := range []func() error{g.addChangelog, g.addRunners, g.addConfigs} {
		if err := step(); err != nil {
			return Facts{}, err
		}
	}
	return Facts{Input: g.input, Base: base, Head: head}, nil
}

func newInput(head *project.Project) Input {
	return Input{
		Version: inputVersion, Layout: head.Layout,
		Files: []ChangedFile{}, Configs: map[string]ConfigChange{}, Problems: []report.Problem{},
	}
}

// gatherer builds the Input of one change.
type gatherer struct {
	base, head         *project.Project
	baseKeys, headKeys []string
	// edited holds the sorted keys of the head's configs that are new or differ.
	edited []string
	input  Input
}

func (g *gatherer) addPull(pull *Pull) {
	if pull != nil {
		complete := *pull
		complete.Prose, complete.Labels = markdown.Prose(pull.Body), append([]string{}, pull.Labels...)
		g.input.Pull = &complete
	}
}
