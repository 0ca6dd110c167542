// Package project finds InferenceX's files in a tree, and reads its configs on demand.
package project

import (
	"errors"
	"fmt"
	"path"
	"sync"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/tree"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy/cueschema"
)

// Layout is the name of one of the layouts in the settings.
type Layout string

// Settings is the "repository" section of the settings.
type Settings struct {
	PullURL           string   `json:"pull_url"`
	ProjectDir        string   `json:"project_dir"`
	Masters           []string `json:"masters"`
	MasterPatterns    []string `json:"master_patterns"`
	Runners           string   `json:"runners"`
	Changelog         string   `json:"changelog"`
	EvalFloors        []string `json:"eval_floors"`
	TranslationSuffix string   `json:"translation_suffix"`
}

// Project is the benchmark project in one tree.
type Project struct {
	Tree     tree.Tree
	Policy   *policy.Policy
	Settings Settings
	Layout   Layout
	// Dir is the project's directory in the tree; "." for its top.
	Dir string
	// Masters holds those that the settings name, absent or not, and then those that a pattern finds.
	Masters []*Master
	// Ignored holds the master files of other layouts' directories, which are not part of the project.
	Ignored []*Master
	byKey   map[string]*Config
	watched *tree.Watched
	layout  policy.Layout
	// files caches ReadFile by path.
	files *sync.Map
}

// ErrNoProject is returned for a tree without any master file.
var ErrNoProject = errors.New("this is not an InferenceX repository")

// Open detects the layout of a tree and lists its configs, without parsing them.
func Open(t tree.Tree, p *policy.Policy) (*Project, error) {
	project, err := open(t, p, nil, func([]byte) bool { return true })
	if err == nil && !project.exists() {
		err = project.absent()
	}
	return project, err
}

// OpenWhole is Open for a caller that will read every config.
func OpenWhole(t tree.Tree, p *policy.Policy) (*Project, error) {
	_, project, err := OpenChange(tree.Files{}, t, p)
	return project, err
}

// OpenChange opens the project before and after a change. Either may be without configs.
func OpenChange(baseTree, headTree tree.Tree, p *policy.Policy) (base, head *Project, err error) {
	if base, err = open(baseTree, p, nil, func([]byte) bool { return true }); err != nil {
		return nil, nil, err
	}
	unchanged := map[string]bool{}
	for _, config := range base.Configs() {
		unchanged[string(config.Text)] = config.Standalone
	}
	if head, err = open(headTree, p, base, func(text []byte) bool { return unchanged[string(text)] }); err != nil {
		return nil, nil, err
	}
	if !base.exists() && !head.exists() {
		return nil, nil, head.absent()
	}
	return base, head, nil
}

func open(t tree.Tree, p *policy.Policy, base *Project, known func([]byte) bool) (*Project, error) {
	watched := tree.Watch(t)
	project := &Project{Tree: watched, Policy: p, byKey: map[string]*Config{}, watched: watched, files: &sync.Map{}}
	if err := p.Setting("repository", &project.Settings); err != nil {
		return nil, err
	}
	if err := project.findMasters(base); err != nil {
		return nil, err
	}
	for _, master := range project.Masters {
		master.split(project, known)
	}
	return project, project.ReadErr()
}

// ReadErr returns the first failure of git or the disk to deliver one of the project's files. Such a
// file looks broken, so ask before drawing a conclusion from what was read.
func (p *Project) ReadErr() error { return p.watched.Err() }

func (p *Project) exists() bool { return anyPresent(p.Masters) }

func (p *Project) absent() error {
	return fmt.Errorf("%w: there is no %s, at the top or in %s/", ErrNoProject, p.Settings.Masters[0], p.Settings.ProjectDir)
}

// Path turns a path in the project into one from the repository's root.
func (p *Project) Path(name string) string { return path.Join(p.Dir, name) }

// ChangelogPath is the changelog's path from the repository's root.
func (p *Project) ChangelogPath() string { return p.Path(p.Settings.Changelog) }

// RunnersPath is the path of runners.yaml from the repository's root.
func (p *Project) RunnersPath() string { return p.Path(p.Settings.Runners) }

// PullURL returns the link that a changelog entry gives for a pull request.
func (p *Project) PullURL(number int) string { return fmt.Sprint(p.Settings.PullURL, number) }

// Schema returns the CUE of upstream's files for the project's layout.
func (p *Project) Schema() (*cueschema.Schema, error) {
	return p.Policy.ProjectSchema(string(p.Layout))
}
