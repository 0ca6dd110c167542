// Package check gathers what a change does to the project, and has the policy judge it.
package check

import (
	"context"
	"errors"
	"maps"
	"slices"

	"github.com/klaud-policy/klaud-policy/engine/internal/gitrepo"
	"github.com/klaud-policy/klaud-policy/engine/internal/mdtext"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
	"github.com/klaud-policy/klaud-policy/engine/internal/project"
	"github.com/klaud-policy/klaud-policy/engine/internal/report"
	"github.com/klaud-policy/klaud-policy/engine/internal/tree"
)

// inputVersion is the version of Input.
const inputVersion = 1

// Change names what to judge: what Head adds to its merge base with Base.
type Change struct {
	Repo *gitrepo.Repo
	// Base and Head are commit ids. An empty Head is the working tree.
	Base, Head string
	// Pull is nil when there is no pull request; its text, labels and number then go unchecked.
	Pull *Pull
}

// Subject is two trees and the files that differ between them.
type Subject struct {
	Base, Head tree.Tree
	Files      []gitrepo.FileChange
	Pull       *Pull
}

// Outcome is a judged change.
type Outcome struct {
	Findings []report.Finding
	Input    Input
	// Base is the project at the merge base, and Head after the change.
	Base, Head *project.Project
}

// Selected returns the sorted keys of the head's configs that the change's entries run.
func (o Outcome) Selected() []string {
	return slices.Sorted(maps.Keys(o.Input.Changelog.selected()))
}

// Run judges a change.
func Run(ctx context.Context, change Change, p *policy.Policy) (Outcome, error) {
	go warmUp(p)
	subject, err := change.Subject(ctx)
	if err != nil {
		return Outcome{}, err
	}
	return Judge(ctx, subject, p)
}

// warmUp compiles the rules while git is read. Judge meets any error again.
func warmUp(p *policy.Policy) { _ = p.Prepare(categories(p)...) }

// categories leaves out the rules whose input other packages gather: GitHub's facts and a proposed overlay.
func categories(p *policy.Policy) []string {
	return slices.DeleteFunc(p.Categories(), func(category string) bool {
		return category == "results" || category == "waivers" || category == "pull" || category == "policy"
	})
}

// MergeBase returns the commit that the change adds to.
func (c Change) MergeBase(ctx context.Context) (string, error) {
	heads := []string{c.Head}
	if c.Head == "" {
		heads = []string{"HEAD"}
		// In the middle of a merge, the working tree already holds what is being merged.
		if merging, err := c.Repo.Resolve("MERGE_HEAD"); err == nil {
			heads = append(heads, merging)
		}
	}
	return c.Repo.MergeBase(ctx, c.Base, heads...)
}

// Subject reads the change from git.
func (c Change) Subject(ctx context.Context) (Subject, error) {
	if c.Head == "" && c.Repo.Bare {
		return Subject{}, errors.New("a bare repository has no working tree; name a commit with --head")
	}
	mergeBase, err := c.MergeBase(ctx)
	if err != nil {
		return Subject{}, err
	}
	subject := Subject{Base: c.Repo.Tree(mergeBase), Head: c.Repo.Tree(c.Head), Pull: c.Pull}
	if c.Head == "" {
		subject.Head = c.Repo.WorkingTree()
		subject.Files, err = c.Repo.DiffWorkingTree(ctx, mergeBase)
	} else {
		subject.Files, err = c.Repo.Diff(ctx, mergeBase, c.Head)
	}
	return subject, err
}

// Judge judges the difference between two trees.
func Judge(ctx context.Context, subject Subject, p *policy.Policy) (Outcome, error) {
	base, head, err := project.OpenChange(subject.Base, subject.Head, p)
	if err != nil {
		return Outcome{}, err
	}
	g := gatherer{base: base, head: head, baseKeys: base.Keys(), headKeys: head.Keys(), input: newInput(head)}
	g.edited = g.editedKeys()
	g.input.BaseLayout = base.Layout
	g.addPull(subject.Pull)
	g.addFiles(subject.Files)
	for _, step := range []func() error{g.addChangelog, g.addRunners, g.addConfigs} {
		if err := step(); err != nil {
			return Outcome{}, err
		}
	}
	findings, err := p.Findings(ctx, g.input, categories(p)...)
	return Outcome{Findings: locate(findings, head), Input: g.input, Base: base, Head: head}, err
}

func newInput(head *project.Project) Input {
	return Input{
		Version: inputVersion, Layout: head.Layout,
		Files: []ChangedFile{}, Configs: map[string]ConfigChange{}, Problems: []Problem{},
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
		complete.Prose, complete.Labels = mdtext.Prose(pull.Body), append([]string{}, pull.Labels...)
		g.input.Pull = &complete
	}
}
