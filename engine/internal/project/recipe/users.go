package recipe

import (
	"bytes"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/parallel"
	"github.com/klaud-policy/klaud-policy/engine/internal/project"
)

// Users returns the configs that run a recipe file. See also [Loader.UnreadableUsers].
func (l *Loader) Users(file string) []*project.Config {
	possible := l.possibleUsers(file)
	parallel.Each(possible, func(_ int, config *project.Config) { config.Parse() })
	return slices.DeleteFunc(possible, func(config *project.Config) bool {
		return !slices.ContainsFunc(l.References(config), func(r Reference) bool { return r.File == file })
	})
}

// UnreadableUsers names what may run a recipe file but does not parse: configs by their key, and
// whole masters by their path.
func (l *Loader) UnreadableUsers(file string) []string {
	var names []string
	for _, master := range l.Project.Masters {
		if master.Err != nil && !master.Absent && (len(master.Text) == 0 || containsAll(master.Text, l.searchTerms(file))) {
			names = append(names, master.Path)
		}
	}
	for _, config := range l.possibleUsers(file) {
		if config.Parse().Err != nil {
			names = append(names, config.Key)
		}
	}
	return names
}

// possibleUsers rules configs out by their text, so that few have to be parsed. An alias or an
// escape can hide a file's name, so a config with one is never ruled out.
func (l *Loader) possibleUsers(file string) []*project.Config {
	terms := l.searchTerms(file)
	return slices.DeleteFunc(l.Project.Configs(), func(config *project.Config) bool {
		return config.Standalone && !bytes.ContainsRune(config.Text, '\\') && !containsAll(config.Text, terms)
	})
}

// searchTerms returns what the text of any config that runs a file holds: the file's name or, for
// a script, the parts of its name that no template supplies.
func (l *Loader) searchTerms(file string) []string {
	name := path.Base(file)
	if !isScript(file) {
		return []string{name}
	}
	templates := fmt.Sprint(l.Settings.SingleNodeScripts, l.Settings.MultiNodeScripts)
	parts := strings.FieldsFunc(name, func(r rune) bool { return r == '_' || r == '-' || r == '.' })
	return slices.DeleteFunc(parts, func(part string) bool { return strings.Contains(templates, part) })
}

func containsAll(text []byte, terms []string) bool {
	return !slices.ContainsFunc(terms, func(term string) bool { return !bytes.Contains(text, []byte(term)) })
}
