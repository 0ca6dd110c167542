package change

import (
	"slices"
	"strconv"
	"strings"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/yamldoc"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/report"
	"github.com/klaud-policy/klaud-policy/engine/internal/project"
	"github.com/klaud-policy/klaud-policy/engine/internal/project/recipe"
)

// maxSource bounds the source line that a finding carries.
const maxSource = 2000

// Locate turns the data paths that rules name into positions, and adds each finding's source line.
func Locate(findings []report.Finding, head *project.Project) []report.Finding {
	files := map[string]*locator{}
	for i := range findings {
		finding := &findings[i]
		if finding.File == "" || (finding.Line == 0 && finding.Path == nil) {
			continue
		}
		if files[finding.File] == nil {
			file := head.ReadFile(finding.File)
			files[finding.File] = &locator{project: head, file: file, lines: strings.Split(string(file.Text), "\n")}
		}
		files[finding.File].place(finding)
	}
	// Several variants or entries can lead to one place.
	return slices.CompactFunc(report.New(findings).Findings, func(a, b report.Finding) bool {
		return a.Rule == b.Rule && a.File == b.File && a.Line == b.Line && a.Column == b.Column && a.Message == b.Message
	})
}

type locator struct {
	project *project.Project
	file    project.File
	lines   []string
	// entries and recipes are read when a finding first needs them.
	entries []*yamldoc.Section
	recipes *recipe.Loader
}

func (l *locator) place(finding *report.Finding) {
	if finding.Line == 0 {
		if root, path := l.root(finding.Path); root.Value != nil {
			node := root.Locate(path)
			finding.Line, finding.Column = node.Line, node.Column
		}
	}
	if finding.Line > 0 {
		finding.Column = max(1, finding.Column)
	}
	if finding.Line > 0 && finding.Line <= len(l.lines) {
		source := strings.TrimSuffix(l.lines[finding.Line-1], "\r")
		finding.Source = strings.ToValidUTF8(source[:min(len(source), maxSource)], "")
	}
}

// root returns the smallest part of the file that must be parsed to follow path, and the rest of path.
func (l *locator) root(path []string) (yamldoc.Field, []string) {
	switch {
	case masterAt(l.project, l.file.Path) != nil && len(path) > 0:
		if config := l.project.Lookup(path[0]); config != nil {
			return sectionRoot(config.Section), path[1:]
		}
	case l.file.Path == l.project.ChangelogPath() && len(path) > 0:
		if l.entries == nil {
			l.entries, _ = sectionsOf(l.file.Text, false)
		}
		if index, err := strconv.Atoi(path[0]); err == nil && index >= 0 && index < len(l.entries) {
			return sectionRoot(l.entries[index]), path[1:]
		}
	default:
		if variant := l.variant(path); variant != nil {
			return yamldoc.Field{Key: variant, Value: variant}, path[1:]
		}
		if document, err := l.file.Parse(); err == nil {
			return yamldoc.Field{Key: document.Root, Value: document.Root}, path
		}
	}
	return yamldoc.Field{}, nil
}

// variant resolves a path that starts with a recipe's variant, whose fields may be written in its base.
func (l *locator) variant(path []string) *yamldoc.Node {
	if l.recipes == nil {
		recipes, err := recipe.Open(l.project)
		if err != nil {
			return nil
		}
		l.recipes = recipes
	}
	if len(path) == 0 || !l.recipes.MayHold(l.file.Path) {
		return nil
	}
	if variants, _ := l.recipes.Variants(recipe.Reference{File: l.file.Path, Selector: path[0]}); len(variants) == 1 {
		return variants[0].Root
	}
	return nil
}

// sectionRoot stands in for a section that does not parse with its first line.
func sectionRoot(section *yamldoc.Section) yamldoc.Field {
	if entry := section.Parse(); entry.Err == nil {
		return entry.Field
	}
	start := &yamldoc.Node{Kind: yamldoc.Null, Line: section.Line, Column: 1}
	return yamldoc.Field{Key: start, Value: start}
}
