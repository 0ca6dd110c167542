package setup

import (
	"slices"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/yamldoc"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/report"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy/cueschema"
	"github.com/klaud-policy/klaud-policy/engine/internal/project"
)

// drift is one line of CUE that the overlay needs, with the first of the places that need it.
type drift struct {
	Problem   report.Problem `json:"problem"`
	Accepting string         `json:"accepting"`
	Count     int            `json:"count"`
}

// addDrift takes the tree to have passed the repository's own validator, and lists what our schemas object to.
func (in *input) addDrift(p *project.Project) error {
	p.SetWitness(cueschema.Merged)
	for _, master := range p.Masters {
		if master.Err != nil && !master.Absent {
			in.addUnreadable(master.Path, master.Err, p.Policy)
		}
	}
	for _, config := range p.Configs() {
		if failure := config.Parse().Err; failure != nil {
			in.addUnreadable(config.Master.Path, failure, p.Policy)
		}
		result, err := config.Check()
		if err != nil {
			return err
		}
		in.countDrift(config.Master.Path, result.Problems)
	}
	runners := p.RunnersPath()
	problems, err := in.problemsOf(p, runners, "#Runners", func(root *yamldoc.Node) []*yamldoc.Node { return []*yamldoc.Node{root} })
	if err != nil {
		return err
	}
	in.countDrift(runners, problems)

	// Old entries are never validated again, so only a new field among them shows what is accepted today.
	problems, err = in.problemsOf(p, p.ChangelogPath(), "#ChangelogEntry", (*yamldoc.Node).Elements)
	in.countDrift(p.ChangelogPath(), slices.DeleteFunc(problems, func(problem report.Problem) bool { return !problem.UnknownField }))
	return err
}

// problemsOf checks some parts of a file against a definition. An absent file has no problems.
func (in *input) problemsOf(p *project.Project, name, definition string, parts func(*yamldoc.Node) []*yamldoc.Node) ([]report.Problem, error) {
	file := p.ReadFile(name)
	document, failure := file.Parse()
	if failure != nil {
		if !file.Absent {
			in.addUnreadable(name, failure, p.Policy)
		}
		return nil, nil
	}
	schema, err := p.Schema()
	if err != nil {
		return nil, err
	}
	var problems []report.Problem
	for _, part := range parts(document.Root) {
		result, err := schema.Check(definition, yamldoc.Field{Key: part, Value: part}, cueschema.Setting{Witness: cueschema.Merged})
		if err != nil {
			return nil, err
		}
		problems = append(problems, result.Problems...)
	}
	return problems, nil
}

func (in *input) countDrift(file string, problems []report.Problem) {
	for _, problem := range problems {
		if i := slices.IndexFunc(in.Drift, func(d drift) bool { return d.Accepting == problem.Accepting }); i >= 0 {
			in.Drift[i].Count++
		} else if problem.Accepting != "" {
			in.Drift = append(in.Drift, drift{Problem: problem.In(file), Accepting: problem.Accepting, Count: 1})
		}
	}
}
