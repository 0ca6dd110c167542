package policy

import (
	"bytes"
	_ "embed"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/klaud-policy/klaud-policy/engine/internal/policy/cueschema"
)

// An overlay may have chosen a path, a rule's id, a category or a CUE definition that a later release
// then built in. This file lets the overlay keep it, so that an upgrade changes nothing that it says.

//go:embed released_names.txt
var releasedNames string

func isReleased(name string) bool { return strings.Contains(releasedNames, "\n"+name+"\n") }

// laterInputs are the categories whose rules were given a change in the first release, and now have an input of their own.
var laterInputs = []string{"setup", "start"}

// withOwnPaths moves aside each Rego or CUE file that has the path of a later built-in one and is no copy of it.
func withOwnPaths(overlay []File) []File {
	overlay = slices.Clone(overlay)
	for i, file := range overlay {
		if builtin, ok := builtinAt(file.Path); ok && !isReleased(file.Path) && !isCopy(file, builtin) {
			overlay[i].Path = path.Join("own", file.Path)
		}
	}
	return overlay
}

// isCopy tells whether an overlay's file was made from a built-in one. One that does not parse is refused either way.
func isCopy(file, builtin File) bool {
	if file.isCUE() {
		return hasHalfOf(cueschema.DeclaredIn(file.Data), cueschema.DeclaredIn(builtin.Data))
	}
	if !file.isRego() {
		return true // Settings and texts are merged.
	}
	own, err := parseModule(file)
	original, _ := parseModule(builtin)
	if err != nil || !own.Package.Equal(original.Package) {
		return false
	}
	if ruleID(dotted(own.Package.Path)) != "" {
		// All rules define the same names, but only the built-in ones come with custom.zh.
		return metadataOf(own).Custom["zh"] != nil
	}
	return hasHalfOf(ruleNames(own), ruleNames(original))
}

func hasHalfOf(own, builtin []string) bool {
	missing := slices.DeleteFunc(slices.Clone(builtin), func(name string) bool { return slices.Contains(own, name) })
	return 2*len(missing) <= len(builtin)
}

func ruleNames(syntax *ast.Module) (names []string) {
	for _, rule := range syntax.Rules {
		names = append(names, nameOf(rule))
	}
	return sortedSet(names)
}

func metadataOf(syntax *ast.Module) *ast.Annotations {
	if i := slices.IndexFunc(syntax.Annotations, func(metadata *ast.Annotations) bool { return metadata.Scope == "package" }); i >= 0 {
		return syntax.Annotations[i]
	}
	return &ast.Annotations{}
}

// renameOwnDefinitions renames each CUE definition that an overlay made for itself under the name of a later built-in one.
// The overlay both declares and uses such a definition, whereas it only declares one that it extends.
func renameOwnDefinitions(overlay []File) {
	for _, file := range overlay {
		if !file.isCUE() {
			continue
		}
		for _, name := range cueschema.DeclaredIn(file.Data) {
			uses := func(other File) bool { return other.mayOwn(name) && cueschema.RefersTo(other.Data, name) }
			if !isLaterDefinition(name) || !file.mayOwn(name) || !slices.ContainsFunc(overlay, uses) {
				continue
			}
			for i, other := range overlay {
				if other.mayOwn(name) {
					overlay[i].Data = cueschema.Rename(other.Data, name, "#Own"+name[1:])
				}
			}
		}
	}
}

func isLaterDefinition(name string) bool {
	return strings.HasPrefix(name, "#") && !isReleased(name) && slices.ContainsFunc(BuiltinFiles(), func(builtin File) bool {
		return builtin.isCUE() && bytes.Contains(builtin.Data, []byte("\n"+name+":"))
	})
}

// mayOwn tells whether a name in a file can be the overlay's own. In a copy of a built-in file that has the name, it cannot.
func (f File) mayOwn(name string) bool {
	builtin, _ := builtinAt(f.Path)
	return f.isCUE() && !cueschema.Mentions(builtin.Data, name)
}

// ownRules returns the paths of the later built-in rules whose ids the overlay's rules have taken,
// and the settings under which the overlay's rules run as they did in the first release.
func ownRules(own []module) (displaced []string, settings []File) {
	for _, m := range own {
		id := ruleID(m.pkg)
		if id == "" || m.isTest() || isNotice(m.pkg) || isReleased(m.pkg) || slices.ContainsFunc(own, func(other module) bool {
			return other.pkg == m.pkg && other.replacesBuiltin()
		}) {
			continue
		}
		taken := false
		for _, builtin := range builtinModules() {
			if builtin.pkg == m.pkg || builtin.pkg == m.pkg+"_test" {
				displaced, taken = append(displaced, builtin.Path), true
			}
		}
		if taken {
			settings = append(settings, defaultSetting("rules", id, "{severity: error}"))
		}
		syntax, err := m.parse()
		switch namesInput := err == nil && len(metadataOf(syntax).Schemas) > 0; {
		case !namesInput && slices.Contains(laterInputs, m.category()):
			settings = append(settings, defaultSetting("categories", id, "check"))
		case namesInput && taken && m.category() == "pull": // The built-in rule may have had another input.
			settings = append(settings, defaultSetting("categories", id, "pull"))
		}
	}
	return displaced, settings
}

// defaultSetting makes a settings file that lies between the built-in ones and the overlay's.
func defaultSetting(section, id, value string) File {
	name := path.Join("own", section, id, value, settingsFile)
	return File{Path: name, Name: name, Data: fmt.Appendf(nil, "%s: {%q: %s}", section, id, value)}
}
