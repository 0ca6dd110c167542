package cueschema

import (
	"bytes"
	"slices"
	"strings"

	"cuelang.org/go/cue/ast"
	"cuelang.org/go/cue/parser"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/i18n"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/report"
)

// ProjectDefinitions are those that judge upstream's files.
var ProjectDefinitions = []string{
	master, "#Config", "#ChangelogEntry", "#Runners", "#Accepted", "#ConfigRules", "#ChangelogEntryRules", "#RunnersRules", "#SelectedRules",
}

// parseNeeded parses the overlay and the files that some definitions are made from, or every file if none is named.
// The result has nil for the other sources. referenced holds the definitions and all that the files refer to.
func parseNeeded(sources []Source, definitions []string) (files []*ast.File, referenced map[string]bool, err error) {
	files, referenced = make([]*ast.File, len(sources)), map[string]bool{}
	for _, name := range definitions {
		referenced[name] = true
	}
	wanted := func(source Source) bool {
		return len(definitions) == 0 || source.Overlay || slices.ContainsFunc(definitions, source.mayDeclare)
	}
	for looked := map[string]bool{}; ; {
		var names []string
		for i, source := range sources {
			if files[i] != nil || !wanted(source) {
				continue
			}
			if files[i], err = source.parse(); err != nil {
				return nil, nil, err
			}
			collectReferences(files[i], referenced)
			if source.Overlay {
				names = append(names, declaredNames(files[i])...)
			}
		}
		for name := range referenced {
			if !looked[name] {
				looked[name], names = true, append(names, name)
			}
		}
		if len(names) == 0 {
			return files, referenced, nil
		}
		wanted = func(source Source) bool { return slices.ContainsFunc(names, source.mayDeclare) }
	}
}

func declaredNames(file *ast.File) (names []string) {
	for _, label := range topLevelLabels(file.Decls) {
		names = append(names, label.Name)
	}
	return names
}

// mayDeclare tells whether a built-in file, which is formatted, may have a top-level field. It errs towards yes.
func (s Source) mayDeclare(name string) bool {
	if !strings.HasPrefix(name, "#") {
		name = "\n" + name
	}
	return bytes.Contains(s.Data, []byte(name+":"))
}

func (s Source) parse() (*ast.File, error) {
	file, err := parser.ParseFile(s.Name, s.Data, parser.ParseComments)
	if err != nil {
		return nil, positioned(err, []Source{s})
	}
	if file.PackageName() != "schema" {
		return nil, report.Problem{File: s.Name, Line: 1, Column: 1, Message: i18n.Text{
			En: `the file must start with "package schema"`, Zh: `文件必须以 "package schema" 开头`,
		}}
	}
	return file, nil
}
