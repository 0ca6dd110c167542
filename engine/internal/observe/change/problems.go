package change

import (
	"fmt"
	"slices"
	"strings"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/yamldoc"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/i18n"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/report"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy/cueschema"
	"github.com/klaud-policy/klaud-policy/engine/internal/project"
	"github.com/klaud-policy/klaud-policy/engine/internal/project/changelog"
)

// source is a file whose problems go to the rules of one category, "config" or "changelog".
type source struct {
	project        *project.Project
	category, file string
	// configs are the keys that its problems are about.
	configs []string
}

func (s source) problem(name string, found report.Problem) report.Problem {
	found.Rule, found.File, found.Configs = s.category+"/"+name, s.file, append([]string{}, s.configs...)
	return found
}

// identity is the same for a mistake that has only moved within its config.
func identity(problem report.Problem) string {
	fields := slices.DeleteFunc(slices.Clone(problem.Path), func(step string) bool { return strings.Trim(step, "0123456789") == "" })
	if len(fields) == 1 && fields[0] == repeatedKey {
		return fmt.Sprint(problem.Configs)
	}
	return strings.Join(fields, ".") + " " + problem.Message.En
}

// repeatedKey is the path of a repeated key's problem, whose message holds a line number that may change.
const repeatedKey = "<key>"

func (s source) syntax(errs ...*yamldoc.Error) []report.Problem {
	var problems []report.Problem
	for _, err := range errs {
		if err != nil {
			problems = append(problems, s.problem("syntax", cueschema.SyntaxProblem(s.project.Policy.Texts(), err)))
		}
	}
	return problems
}

func (s source) schema(found []report.Problem) []report.Problem {
	var problems []report.Problem
	for _, one := range found {
		name := "schema"
		if one.UnknownField && s.category == "config" {
			name = "unknown-field"
		}
		problems = append(problems, s.problem(name, one))
	}
	return problems
}

func (s source) problemAtLine(name, id string, line int, values i18n.Values) report.Problem {
	policy := s.project.Policy
	return s.problem(name, report.Problem{Line: line, Column: 1, Message: policy.Text(id, values), Help: policy.Text(id+".help", values)})
}

// configProblems returns what is wrong with one config, its key included.
func configProblems(p *project.Project, config *project.Config) ([]report.Problem, error) {
	s := source{project: p, category: "config", file: config.Master.Path, configs: []string{config.Key}}
	entry := config.Parse()
	if entry.Value == nil {
		return s.syntax(entry.Err), nil
	}
	result, err := config.Check()
	problems := slices.Concat(s.syntax(entry.Duplicates...), s.schema(result.Problems))
	if entry.Key.Kind != yamldoc.String || strings.Contains(config.Key, "*") {
		problems = append(problems, s.problemAtLine("schema", "schema.key", config.Line, i18n.Values{"key": config.Key}))
	}
	return problems, err
}

// repeatedKeys reports each config whose key an earlier one has too. Those that are old,
// as isOld tells, count as earlier.
func repeatedKeys(p *project.Project, isOld func(*project.Config) bool) []report.Problem {
	var problems []report.Problem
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
			values := i18n.Values{"key": config.Key, "file": earlier.Master.Path, "first": earlier.Line}
			problems = append(problems, s.problemAtLine("schema", "schema.repeated-key", config.Line, values))
		}
		problems[len(problems)-1].Path = []string{repeatedKey}
	}
	return problems
}

func checkDocument(p *project.Project, definition string, root yamldoc.Field, witness cueschema.Witness) (cueschema.Result, error) {
	schema, err := p.Schema()
	if err != nil {
		return cueschema.Result{}, err
	}
	return schema.Check(definition, root, cueschema.Setting{Witness: witness})
}

func runnersProblems(p *project.Project, file project.File, witness cueschema.Witness) ([]report.Problem, error) {
	s := source{project: p, category: "config", file: file.Path}
	document, failure := file.Parse()
	if failure != nil {
		return s.syntax(failure), nil
	}
	result, err := checkDocument(p, "#Runners", yamldoc.Field{Key: document.Root, Value: document.Root}, witness)
	return slices.Concat(s.syntax(document.Duplicates...), s.schema(result.Problems)), err
}

// entryProblems returns what is wrong with a changelog entry, and the fields that are usable.
func entryProblems(p *project.Project, entry yamldoc.Entry) ([]report.Problem, map[string]any, error) {
	s := source{project: p, category: "changelog", file: p.ChangelogPath()}
	if entry.Value == nil {
		return s.syntax(entry.Err), nil, nil
	}
	result, err := checkDocument(p, "#ChangelogEntry", entry.Field, nil)
	fields, _ := result.Data.(map[string]any)
	return slices.Concat(s.syntax(changelog.SyntaxErrors(entry)...), s.schema(result.Problems)), fields, err
}

// markInherited marks as many problems of each identity as the base had.
func markInherited(problems, old []report.Problem) []report.Problem {
	count := map[string]int{}
	for _, problem := range old {
		count[identity(problem)]++
	}
	for i, problem := range problems {
		problems[i].Inherited = count[identity(problem)] > 0
		count[identity(problem)]--
	}
	return problems
}

// markOld is markInherited that keeps the marks which the witness has made.
func markOld(problems, old []report.Problem) []report.Problem {
	for i, marked := range markInherited(slices.Clone(problems), old) {
		problems[i].Inherited = problems[i].Inherited || marked.Inherited
	}
	return problems
}

func anyConfig(*project.Config) bool { return true }
