package change

import (
	"bytes"
	"slices"
	"strings"

	"github.com/klaud-policy/klaud-policy/engine/internal/client/gitrepo"
)

func (g *gatherer) addFiles(changes []gitrepo.FileChange) {
	for _, change := range changes {
		g.input.Files = append(g.input.Files, ChangedFile{FileChange: change, Translation: g.translationOf(change.Path)})
	}
}

func (g *gatherer) translationOf(path string) string {
	stem, markdown := strings.CutSuffix(path, ".md")
	if !markdown {
		return ""
	}
	suffix := g.head.Settings.TranslationSuffix
	twin, translated := strings.CutSuffix(stem, suffix)
	if !translated {
		twin += suffix
	}
	if g.head.ReadFile(twin + ".md").Absent {
		return ""
	}
	return twin + ".md"
}

func (g *gatherer) touches(path string) bool {
	return slices.ContainsFunc(g.input.Files, func(file ChangedFile) bool { return file.Path == path })
}

func (g *gatherer) addRunners() error {
	before := g.base.ReadFile(g.base.Path(g.base.Settings.Runners))
	after := g.head.ReadFile(g.head.Path(g.head.Settings.Runners))
	if before.Absent == after.Absent && bytes.Equal(before.Raw, after.Raw) {
		return nil
	}
	problems, err := runnersProblems(g.head, after)
	if err != nil || len(problems) == 0 {
		return err
	}
	old, err := runnersProblems(g.base, before)
	g.input.Problems = append(g.input.Problems, markInherited(problems, old)...)
	return err
}
