package pulltext

import (
	"strings"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/i18n"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/imageref"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/report"
	"github.com/klaud-policy/klaud-policy/internal/inert"
)

func (d *draft) changes(changes []imageref.Change) (shown []values) {
	code := func(text string) string {
		if text == "" {
			return ""
		}
		return d.code(text)
	}
	side := func(image imageref.Description) values {
		return values{"version": code(image.Version), "date": d.name(image.Date), "toolchain": code(image.Toolchain)}
	}
	for _, change := range changes {
		shown = append(shown, values{"old": side(change.Old), "new": side(change.New), "url": linkEscaper.Replace(change.Comparison)})
	}
	return shown
}

func (d *draft) overridden(findings []report.Finding, lang i18n.Lang) (shown []values) {
	for _, finding := range findings {
		message := i18n.Text{En: finding.Message, Zh: finding.MessageZh}
		shown = append(shown, values{"rule": d.code(finding.Rule), "message": d.sentence(message, lang, maxSentence)})
	}
	return shown
}

// withOverrides records the overrides that an overlay's template has left out.
func withOverrides(text string, overridden []report.Finding) string {
	for _, finding := range overridden {
		if !strings.Contains(text, finding.Rule) {
			text += "\n\n" + inert.Code("--override "+finding.Rule)
		}
	}
	return text
}
