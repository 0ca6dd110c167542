// Package recipe follows a config's rows to the recipes that they run.
package recipe

import (
	"bytes"
	"fmt"
	"path"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/klaud-policy/klaud-policy/engine/internal/project"
	"github.com/klaud-policy/klaud-policy/engine/internal/yamldoc"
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
	Knobs             []string            `json:"knobs"`
}

// Book reads the recipes of one project, each file once.
type Book struct {
	Project  *project.Project
	Settings Settings
	files    sync.Map
}

// Open returns the recipes of a project.
func Open(p *project.Project) (*Book, error) {
	book := &Book{Project: p}
	return book, p.Policy.Setting("recipes", &book.Settings)
}

// Reference is one row's use of a recipe.
type Reference struct {
	// File is from the repository's root, and Selector picks variants of it.
	File, Selector string
	// At is the path in the config of what makes the reference: a field, or the row for a script.
	At []string
	// Required is set where upstream fails unless the reference resolves. Others may be external.
	Required bool
}

// IsScript tells a shell recipe from a YAML one.
func (r Reference) IsScript() bool { return isScript(r.File) }

func isScript(file string) bool { return path.Ext(file) == ".sh" }

// References lists the recipes that a config's rows name, and the scripts that exist for the others.
func (b *Book) References(config *project.Config) []Reference {
	var references []Reference
	for _, scenario := range config.Node().Get("scenarios").Entries() {
		for i, block := range scenario.Value.Elements() {
			for j, row := range block.Get("search-space").Elements() {
				at := []string{"scenarios", scenario.Key.Text, strconv.Itoa(i), "search-space", strconv.Itoa(j)}
				named := slices.Concat(b.fieldReferences(config.Node(), row, at), b.settingReferences(row, at))
				if len(named) == 0 && b.Project.Layout != project.Current {
					named = b.script(config.Node(), row, at)
				}
				references = append(references, named...)
			}
		}
	}
	return references
}

func (b *Book) fieldReferences(config, row *yamldoc.Node, at []string) []Reference {
	if b.Project.Layout == project.Root {
		return nil
	}
	dir := ""
	if b.Project.Layout == project.Current {
		dir = b.Settings.SingleNodeDir
		if isMultinode(config) {
			dir = b.Settings.MultiNodeDir
		}
		dir = path.Join(dir, config.Get("srt-recipe-dir").Str())
	}
	var references []Reference
	for _, field := range []string{"srt-recipe", "eval-srt-recipe"} {
		if file, selector, _ := strings.Cut(row.Get(field).Str(), ":"); file != "" {
			references = append(references, Reference{
				File: b.Project.Path(path.Join(dir, file)), Selector: selector, At: append(slices.Clone(at), field), Required: true,
			})
		}
	}
	return references
}

func (b *Book) settingReferences(row *yamldoc.Node, at []string) []Reference {
	var references []Reference
	for _, role := range []string{"prefill", "decode", "worker"} {
		for i, setting := range row.Get(role, "additional-settings").Elements() {
			name, value, _ := strings.Cut(setting.Str(), "=")
			file, selector, _ := strings.Cut(value, ":")
			if file == "" || !slices.Contains(b.Settings.Settings, name) {
				continue
			}
			if rest, relative := strings.CutPrefix(file, "recipes/"); relative {
				file = path.Join(b.Settings.MultiNodeDir, rest)
			} else if !strings.Contains(file, "/") {
				file = path.Join(b.Settings.BareNameDir, file)
			}
			references = append(references, Reference{
				File: b.Project.Path(file), Selector: selector, At: append(slices.Clone(at), role, "additional-settings", strconv.Itoa(i)),
			})
		}
	}
	return references
}

func (b *Book) script(config, row *yamldoc.Node, at []string) []Reference {
	candidates := b.Settings.SingleNodeScripts
	if isMultinode(config) {
		candidates = b.Settings.MultiNodeScripts
	}
	gpu, _, _ := strings.Cut(strings.TrimPrefix(config.Get("runner").Str(), "cluster:"), "-")
	mtp := ""
	if row.Get("spec-decoding").Str() == "mtp" {
		mtp = "_mtp"
	}
	fill := strings.NewReplacer("{prefix}", config.Get("model-prefix").Str(), "{precision}", config.Get("precision").Str(),
		"{gpu}", gpu, "{framework}", config.Get("framework").Str(), "{mtp}", mtp)
	for _, candidate := range candidates[at[1]] {
		if file := b.Project.Path(fill.Replace(candidate)); !b.File(file).Absent {
			return []Reference{{File: file, At: at}}
		}
	}
	return nil
}

func isMultinode(config *yamldoc.Node) bool {
	flag := config.Get("multinode").Data()
	return flag == true || flag == int64(1)
}

// Users returns the configs that run a recipe file.
func (b *Book) Users(file string) []*project.Config {
	clues := b.clues(file)
	var users []*project.Config
	for _, config := range b.Project.Configs() {
		// Only a config that may spell the clues out is worth parsing.
		literal := config.Standalone && !bytes.ContainsRune(config.Text, '\\')
		if literal && slices.ContainsFunc(clues, func(clue string) bool { return !bytes.Contains(config.Text, []byte(clue)) }) {
			continue
		}
		if slices.ContainsFunc(b.References(config), func(r Reference) bool { return r.File == file }) {
			users = append(users, config)
		}
	}
	return users
}

// clues returns what the text of any config that runs a file holds: the file's name or, for a
// script, the parts of its name that no template supplies.
func (b *Book) clues(file string) []string {
	name := path.Base(file)
	if !isScript(file) {
		return []string{name}
	}
	templates := fmt.Sprint(b.Settings.SingleNodeScripts, b.Settings.MultiNodeScripts)
	parts := strings.FieldsFunc(name, func(r rune) bool { return r == '_' || r == '-' || r == '.' })
	return slices.DeleteFunc(parts, func(part string) bool { return strings.Contains(templates, part) })
}

// MayHold tells whether a path is where recipes are kept.
func (b *Book) MayHold(file string) bool {
	if isScript(file) {
		return true
	}
	extension := path.Ext(file)
	return (extension == ".yaml" || extension == ".yml") &&
		slices.ContainsFunc([]string{b.Settings.SingleNodeDir, b.Settings.MultiNodeDir, b.Settings.BareNameDir},
			func(dir string) bool { return strings.HasPrefix(file, b.Project.Path(dir)+"/") })
}
