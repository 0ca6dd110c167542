package change

import (
	"cmp"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/tree"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/report"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
)

// GatherAsNew reads the head of a subject as a change to an empty tree. Every entry of the changelog
// is a new one, but brings no problems with it, since it was written for the configs of its day.
func GatherAsNew(subject Subject, p *policy.Policy) (Facts, error) {
	subject.Base = tree.Files{}
	facts, err := gather(subject, p, func(g *gatherer) error {
		g.newChangelog()
		return nil
	})
	if err != nil {
		return facts, err
	}
	g := newGatherer(facts.Base, facts.Head)
	g.headKeys = facts.Head.Keys()
	err = g.addChangelog()
	facts.Input.Changelog, facts.Input.BaseLayout = g.input.Changelog, facts.Input.Layout
	if !g.input.Changelog.EntriesKnown {
		facts.addUnjudged(report.Problem{File: g.input.Changelog.File, Line: 1, Column: 1}, "all.broken-changelog", nil)
	}
	return facts, cmp.Or(facts.ReadErr(), err)
}
