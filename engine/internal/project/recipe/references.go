// Package recipe follows a config's rows to the recipes that they run.
package recipe

import (
	"errors"
	"path"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/yamldoc"
	"github.com/klaud-policy/klaud-policy/engine/internal/project"
)

// Settings is the "recipes" section of the settings.
type Settings struct {
	SingleNodeDir     string              `json:"single_node_dir"`
	MultiNodeDir      string              `json:"multi_node_dir"`
	BareNameDir       string              `json:"bare_name_dir"`
	Settings          []string            `json:"settings"`
	SingleNodeScripts map[string][]string `json:"single_node_scripts"`
	MultiNodeScripts  map[string][]string `json:"multi_node_scripts"`
	ImageFields       []string            `json:"image_fields"`
	OtherImageFields  []string            `json:"other_image_fields"`
	Knobs             []string            `json:"knobs"`
}

// Loader reads the recipes of one project, each file once.
type Loader struct {
	Project  *project.Project
	Settings Settings
	repair   repairSettings
	files    sync.Map
}

// Open returns the recipes of a project.
func Open(p *project.Project) (*Loader, error) {
	recipes := &Loader{Project: p}
	return recipes, errors.Join(p.Policy.Setting("recipes", &recipes.Settings), p.Policy.Setting("lifecycle.repair", &recipes.repair))
}

// Reference is one row's use of a recipe.
type Reference struct {
	// File is from the repository's root, and Selector picks variants of it.
	File, Selector string
	// At is the path in the config of what makes the reference: a field, or the row for a script.
	At []string
	// Required is set where upstream fails unless the reference resolves. Others may be external.
	Required bool
	// ForEvals is set for a recipe that only the row's evals run.
	ForEvals bool
}

// rowSteps is the length of a row's path: scenarios, the scenario, a block, search-space and the row.
const rowSteps = 5

// Row returns the path in the config of the row that makes the reference.
func (r Reference) Row() []string { return r.At[:rowSteps] }

// String gives the reference as file[:selector].
func (r Reference) String() string { return strings.TrimSuffix(r.File+":"+r.Selector, ":") }

// IsScript tells a shell recipe from a YAML one.
func (r Reference) IsScript() bool { return isScript(r.File) }

func isScript(file string) bool { return path.Ext(file) == ".sh" }

// References lists the recipes that a config's rows name, and the scripts that exist for the others.
func (l *Loader) References(config *project.Config) []Reference {
	references, _ := l.resolve(config)
	return references
}

// MissingScript is a row that names no recipe, and for which no shell recipe exists.
type MissingScript struct {
	Row   []string `json:"row"`
	Tried []string `json:"tried"`
}

// MissingScripts lists the rows of a config that would run a shell recipe if there were one.
// A project without the top folder of the scripts keeps them somewhere that the settings do not know, and has none missing.
func (l *Loader) MissingScripts(config *project.Config) []MissingScript {
	_, missing := l.resolve(config)
	if len(missing) == 0 {
		return nil
	}
	top, _, _ := strings.Cut(l.Settings.SingleNodeDir, "/")
	if files, _ := l.Project.Tree.List(l.Project.Path(top)); len(files) == 0 { // The project's ReadErr has any error.
		return nil
	}
	return missing
}

func (l *Loader) resolve(config *project.Config) (references []Reference, missing []MissingScript) {
	for _, scenario := range config.Node().Get("scenarios").Entries() {
		for i, block := range scenario.Value.Elements() {
			for j, row := range block.Get("search-space").Elements() {
				at := []string{"scenarios", scenario.Key.Text, strconv.Itoa(i), "search-space", strconv.Itoa(j)}
				named := slices.Concat(l.fieldReferences(config.Node(), row, at), l.settingReferences(row, at))
				references = append(references, named...)
				if len(named) > 0 || !l.Project.Has(project.ShellRecipes) {
					continue
				}
				names := l.scriptNames(config.Node(), row, scenario.Key.Text)
				if found := slices.IndexFunc(names, func(name string) bool { return !l.File(name).Absent }); found >= 0 {
					references = append(references, Reference{File: names[found], At: at})
				} else if len(names) > 0 {
					missing = append(missing, MissingScript{Row: at, Tried: names})
				}
			}
		}
	}
	return references, missing
}

func (l *Loader) fieldReferences(config, row *yamldoc.Node, at []string) []Reference {
	if !l.Project.Has(project.RecipePaths) && !l.Project.Has(project.RecipeDirs) {
		return nil
	}
	dir := ""
	if l.Project.Has(project.RecipeDirs) {
		dir = l.Settings.SingleNodeDir
		if IsMultinode(config) {
			dir = l.Settings.MultiNodeDir
		}
		dir = path.Join(dir, config.Get("srt-recipe-dir").Str())
	}
	var references []Reference
	for _, field := range []string{"srt-recipe", "eval-srt-recipe"} {
		if file, selector, _ := strings.Cut(row.Get(field).Str(), ":"); file != "" {
			references = append(references, Reference{
				File: l.Project.Path(path.Join(dir, file)), Selector: selector, At: append(slices.Clone(at), field), Required: true,
				ForEvals: strings.HasPrefix(field, "eval-"),
			})
		}
	}
	return references
}

func (l *Loader) settingReferences(row *yamldoc.Node, at []string) []Reference {
	var references []Reference
	for _, role := range []string{"prefill", "decode", "worker"} {
		for i, setting := range row.Get(role, "additional-settings").Elements() {
			name, value, _ := strings.Cut(setting.Str(), "=")
			file, selector, _ := strings.Cut(value, ":")
			if file == "" || !slices.Contains(l.Settings.Settings, name) {
				continue
			}
			if rest, relative := strings.CutPrefix(file, "recipes/"); relative {
				file = path.Join(l.Settings.MultiNodeDir, rest)
			} else if !strings.Contains(file, "/") {
				file = path.Join(l.Settings.BareNameDir, file)
			}
			references = append(references, Reference{
				File: l.Project.Path(file), Selector: selector, At: append(slices.Clone(at), role, "additional-settings", strconv.Itoa(i)),
				ForEvals: strings.HasPrefix(name, "EVAL_"),
			})
		}
	}
	return references
}

// scriptNames returns the shell recipes that a row may run. The first that exists counts.
func (l *Loader) scriptNames(config, row *yamldoc.Node, scenario string) []string {
	candidates := l.Settings.SingleNodeScripts
	if IsMultinode(config) {
		candidates = l.Settings.MultiNodeScripts
	}
	gpu, _, _ := strings.Cut(strings.TrimPrefix(config.Get("runner").Str(), "cluster:"), "-")
	mtp := ""
	if row.Get("spec-decoding").Str() == "mtp" {
		mtp = "_mtp"
	}
	fill := strings.NewReplacer("{prefix}", config.Get("model-prefix").Str(), "{precision}", config.Get("precision").Str(),
		"{gpu}", gpu, "{framework}", config.Get("framework").Str(), "{mtp}", mtp)
	var names []string
	for _, candidate := range candidates[scenario] {
		names = append(names, l.Project.Path(fill.Replace(candidate)))
	}
	return names
}

// IsMultinode reads a config's "multinode" flag, which upstream also accepts as 1.
func IsMultinode(config *yamldoc.Node) bool {
	flag := config.Get("multinode").Data()
	return flag == true || flag == int64(1)
}

// MayHold tells whether a path is where recipes are kept.
func (l *Loader) MayHold(file string) bool {
	if isScript(file) {
		return true
	}
	extension := path.Ext(file)
	return (extension == ".yaml" || extension == ".yml") &&
		slices.ContainsFunc([]string{l.Settings.SingleNodeDir, l.Settings.MultiNodeDir, l.Settings.BareNameDir},
			func(dir string) bool { return strings.HasPrefix(file, l.Project.Path(dir)+"/") })
}
