package render

import (
	"strings"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/i18n"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/notice"
	"github.com/klaud-policy/klaud-policy/internal/inert"
)

// Effect describes a write in one line, and quotes the whole of a comment below it.
func Effect(write notice.Write, texts i18n.Catalog, lang i18n.Lang) []string {
	id := "notify." + write.Kind()
	if write.Error != "" {
		id = "notify.refused"
	}
	lines := []string{inert.Terminal(texts.Format(id, i18n.Values{"rule": write.Rule, "name": write.Name(), "error": write.Error}).In(lang))}
	if write.Body != "" && write.Error == "" {
		for line := range strings.SplitSeq(inert.TerminalLines(write.Body), "\n") {
			lines = append(lines, strings.TrimRight("  | "+line, " "))
		}
	}
	return lines
}
