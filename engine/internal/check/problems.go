package check

import (
	"slices"
	"strings"

	"github.com/klaud-policy/klaud-policy/engine/internal/changelog"
	"github.com/klaud-policy/klaud-policy/engine/internal/cueschema"
	"github.com/klaud-policy/klaud-policy/engine/internal/project"
	"github.com/klaud-policy/klaud-policy/engine/internal/texts"
	"github.com/klaud-policy/klaud-policy/engine/internal/yamldoc"
)

// source is a file whose problems go to the rules of one category, "config" or "changelog".
type source struct {
	project        *project.Project
	category, file string
	// configs are the keys that its problems are about.
	configs []string
}

func (s source) problem(name string, found cueschema.Problem) Problem {
	fields := slices.DeleteFunc(slices.Clone(found.Path), func(step string) bool { return strings.Trim(step, "0123456789") == "" })
	return Problem{
		Rule: s.category + "/" + name, File: s.file, Line: found.Line, Column: found.Column,
		Message: found.Message, Help: found.Help, Advisory: found.Advisory, Configs: append([]string{}, s.configs...),
		identity: strings.Join(fields, ".") + " " + found.Message.En,
	}
}

func (s source) syntax(errs ...*yamldoc.Error) []Problem {
	var problems []Problem
	for _, err := range errs {
		if err != nil {
			problems = append(problems, s.problem("syntax", cueschema.SyntaxProblem(s.project.Policy.Texts(), err)))
		}
	}
	return problems
}

func (s source) schema(found []cueschema.Problem) []Problem {
	var problems []Problem
	for _, one := range found {
		name := "schema"
		if one.Unknown && s.category == "config" {
			name = "unknown-field"
		}
		problems = append(problems, s.problem(name, one))
	}
	return problems
}

func (s source) worded(name, id string, line int, values texts.Values) Problem {
	policy := s.project.Policy
	return s.problem(name, cueschema.Problem{Line: line, Column: 1, Message: policy.Text(id, values), Help: policy.Text(id+".help", values)})
}

// configProblems returns what is wrong with one config, its key included.
func configProblems(p *project.Project, config *project.Config) ([]Problem, error) {
	s := source{project: p, category: "config", file: config.Master.Path, configs: []string{config.Key}}
	entry := config.Parse()
	if entry.Value == nil {
		return s.syntax(entry.Err), nil
	}
	result, err := config.Check()
	problems := slices.Concat(s.syntax(entry.Duplicates...), s.schema(result.Problems))
	if entry.Key.Kind != yamldoc.String || strings.Contains(config.Key, "*") {
		problems = append(problems, s.worded("schema", "schema.key", config.Line, texts.Values{"key": config.Key}))
	}
	return problems, err
}

// repeatedKeys reports each config whose key an earlier one has too. Those that are old,
// as isOld tells, count as earlier.
func repeatedKeys(p *project.Project, isOld func(*project.Config) bool) []Problem {
	var problems []Problem
	first := map[string]*project.Config{}
	old := slices.DeleteFunc(p.Configs(), func(config *project.Config) bool { return !isOld(config) })
	for _, config := range slices.Concat(old, slices.DeleteFunc(p.Configs(), isOld)) {
		s := source{project: p, category: "config", file: config.Master.Path, configs: []string{config.Key}}
		switch earlier := first[config.Key]; {
		case earlier == nil:
			first[config.Key] = config
			continue
		case earlier.Master == config.Master:
			problems = append(problems, s.syntax(yamldoc.Duplicate(&yamldoc.Node{Text: config.Key, Line: config.Line, Column: 1}, earlier.Line))...)
		default:
			values := texts.Values{"key": config.Key, "file": earlier.Master.Path, "first": earlier.Line}
			problems = append(problems, s.worded("schema", "schema.repeated-key", config.Line, values))
		}
		problems[len(problems)-1].identity = config.Key
	}
	return problems
}

func runnersProblems(p *project.Project, file project.File) ([]Problem, error) {
	s := source{project: p, category: "config", file: file.Path}
	document, failure := file.Parse()
	if failure != nil {
		return s.syntax(failure), nil
	}
	schema, err := p.Schema()
	if err != nil {
		return nil, err
	}
	result, err := schema.Check("#Runners", yamldoc.Field{Key: document.Root, Value: document.Root})
	return slices.Concat(s.syntax(document.Duplicates...), s.schema(result.Problems)), err
}

// entryProblems returns what is wrong with a changelog entry, and the fields that are usable.
func entryProblems(p *project.Project, entry yamldoc.Entry) ([]Problem, map[string]any, error) {
	s := source{project: p, category: "changelog", file: p.ChangelogPath()}
	if entry.Value == nil {
		return s.syntax(entry.Err), nil, nil
	}
	schema, err := p.Schema()
	if err != nil {
		return nil, nil, err
	}
	result, err := schema.Check("#ChangelogEntry", entry.Field)
	fields, _ := result.Data.(map[string]any)
	return slices.Concat(s.syntax(changelog.SyntaxErrors(entry)...), s.schema(result.Problems)), fields, err
}

// markInherited marks as many problems of each identity as the base had.
func markInherited(problems, old []Problem) []Problem {
	count := map[string]int{}
	for _, problem := range old {
		count[problem.identity]++
	}
	for i, problem := range problems {
		problems[i].Inherited = count[problem.identity] > 0
		count[problem.identity]--
	}
	return problems
}

func anyConfig(*project.Config) bool { return true }
