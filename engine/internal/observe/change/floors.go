package change

import (
	"cmp"
	"errors"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/yamldoc"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/report"
	"github.com/klaud-policy/klaud-policy/engine/internal/project"
)

// addFloors judges thresholds.yaml if it changes: the regression gate cannot run while it is broken.
func (g *gatherer) addFloors() error {
	if sameFile(g.base.FloorsFile(), g.head.FloorsFile()) {
		return nil
	}
	if g.head.FloorsFile().Absent {
		g.addUnjudged("unjudged.no-floors", nil, report.Problem{File: g.base.FloorsFile().Path, Advisory: true})
		return nil
	}
	problems, err := FloorsProblems(g.head)
	if err != nil || len(problems) == 0 {
		return err
	}
	old, err := FloorsProblems(g.base)
	for _, problem := range markInherited(problems, old) {
		// An edit to a file that stays unreadable cannot be judged, whoever broke it.
		problem.Inherited = problem.Inherited && problem.Rule != "config/syntax"
		g.input.Problems = append(g.input.Problems, problem)
	}
	return err
}

// FloorsProblems returns what is wrong with the project's thresholds.yaml, if it has one.
func FloorsProblems(p *project.Project) ([]report.Problem, error) {
	file := p.FloorsFile()
	s := source{project: p, category: "config", file: file.Path}
	document, failure := yamldoc.ParseEither(file.Text)
	switch failure = cmp.Or(file.Err, failure); {
	case file.Absent:
		return nil, nil
	case failure != nil:
		return s.syntax(failure), nil
	case len(document.Duplicates) > 0:
		return s.syntax(document.Duplicates...), nil
	}
	_, err := project.ReadFloors(p.Policy, file.Path, file.Raw)
	joined, ok := err.(interface{ Unwrap() []error })
	if !ok {
		return nil, err
	}
	var problems []report.Problem
	for _, one := range joined.Unwrap() {
		problem, ok := errors.AsType[report.Problem](one)
		if !ok {
			return nil, err
		}
		problems = append(problems, s.problem("schema", problem))
	}
	return problems, nil
}
