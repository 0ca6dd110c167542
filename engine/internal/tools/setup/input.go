package setup

import (
	"errors"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/tree"
	"github.com/klaud-policy/klaud-policy/engine/internal/base/yamldoc"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/i18n"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/report"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy/cueschema"
	"github.com/klaud-policy/klaud-policy/engine/internal/project"
)

const workflowsDir = ".github/workflows"

// input is what the policy reads. #SetupInput documents each field.
type input struct {
	Files      []string             `json:"files"`
	Project    *projectFacts        `json:"project,omitempty"`
	Workflows  map[string]workflow  `json:"workflows"`
	Programs   map[string]program   `json:"programs"`
	Missing    []report.Problem     `json:"missing"`
	Drift      []drift              `json:"drift"`
	Unreadable map[string]i18n.Text `json:"unreadable"`
	GitHub     GitHub               `json:"github"`
	History    *History             `json:"history,omitempty"`
}

type projectFacts struct {
	Dir    string         `json:"dir"`
	Layout project.Layout `json:"layout"`
}

type workflow struct {
	Text  string `json:"text"`
	Value any    `json:"value"`
}

type program struct {
	Commands []string `json:"commands"`
	Flags    []string `json:"flags"`
}

// gather reads a tree. The project that it returns has no masters if the settings find none.
func gather(t tree.Tree, p *policy.Policy) (input, *project.Project, error) {
	in := input{
		Files: []string{}, Workflows: map[string]workflow{}, Programs: map[string]program{},
		Drift: []drift{}, Unreadable: map[string]i18n.Text{},
	}
	opened, err := project.Open(t, p)
	if err == nil {
		in.Project = &projectFacts{Dir: opened.Dir, Layout: opened.Layout}
	} else if !errors.Is(err, project.ErrNoProject) {
		return in, nil, err
	}
	files, err := t.List(".")
	if err != nil {
		return in, nil, err
	}
	for _, name := range files {
		switch path.Ext(name) {
		case ".yml", ".yaml":
			if in.Files = append(in.Files, name); path.Dir(name) == workflowsDir {
				in.addWorkflow(opened.ReadFile(name), p)
			}
		case ".py":
			if !isAside(name) {
				in.addProgram(opened.ReadFile(name))
			}
		}
	}
	missing, err := p.Paths().Missing(t)
	in.Missing = append([]report.Problem{}, missing...)
	return in, opened, err
}

func (in *input) addWorkflow(file project.File, p *policy.Policy) {
	document, failure := file.Parse()
	if failure != nil {
		in.addUnreadable(file.Path, failure, p)
		return
	}
	value := document.Root.Data()
	if document.Root.Kind != yamldoc.Map {
		value = struct{}{}
	}
	in.Workflows[file.Path] = workflow{Text: string(file.Text), Value: value}
}

func (in *input) addUnreadable(name string, failure *yamldoc.Error, p *policy.Policy) {
	in.Unreadable[name] = cueschema.SyntaxProblem(p.Texts(), failure).Message
}

// isAside tells a test, or a file of an installed package, from a program of the repository.
func isAside(name string) bool {
	return strings.HasPrefix(path.Base(name), "test_") || slices.Contains(strings.Split(name, "/"), "site-packages")
}

// addProgram reads what a Python file declares to argparse. The file is never run.
func (in *input) addProgram(file project.File) {
	if !strings.Contains(string(file.Text), "add_argument") {
		return
	}
	declaration := regexp.MustCompile(`(?m)^[^#\n]*?\badd_(parser|argument)\(((?:\s*['"][\w-]+['"]\s*,?)+)`)
	found := program{Commands: []string{}, Flags: []string{}}
	for _, match := range declaration.FindAllStringSubmatch(string(file.Text), -1) {
		names := strings.FieldsFunc(match[2], func(r rune) bool { return strings.ContainsRune("'\", \t\r\n", r) })
		if match[1] == "parser" {
			found.Commands = append(found.Commands, names...)
		} else {
			found.Flags = append(found.Flags, names...)
		}
	}
	in.Programs[file.Path] = found
}
