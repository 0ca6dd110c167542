package change

import (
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

func (g *gatherer) touches(path string) bool { return g.input.touches(path) }

func (in Input) touches(path string) bool {
	return slices.ContainsFunc(in.Files, func(file ChangedFile) bool { return file.Path == path })
}
