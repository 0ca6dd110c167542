package render

import (
	"fmt"
	"io"
	"strings"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/i18n"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/report"
	"github.com/klaud-policy/klaud-policy/internal/inert"
)

// markdownBudget bounds each language's part: GitHub drops a step summary over 1 MiB whole.
const markdownBudget = 300 << 10

// Markdown writes a report in English, then in Chinese inside a collapsed block.
func Markdown(w io.Writer, r report.Result, catalog i18n.Catalog) error {
	_, err := fmt.Fprintf(w, "%s\n<details>\n<summary>中文</summary>\n\n%s\n</details>\n",
		markdownIn(r, catalog, i18n.English), markdownIn(r, catalog, i18n.Chinese))
	return err
}

func markdownIn(r report.Result, catalog i18n.Catalog, lang i18n.Lang) string {
	var out strings.Builder
	fmt.Fprintf(&out, "### klaud-policy: %s\n", Summary(r, catalog).In(lang))
	for i, finding := range errorsFirst(r.Findings) {
		if out.Len() > markdownBudget {
			fmt.Fprintf(&out, "\n%s\n", catalog.Format("report.more", i18n.Values{"count": len(r.Findings) - i}).In(lang))
			break
		}
		fmt.Fprintf(&out, "\n**%s** · %s", catalog.Format("report.severity."+string(finding.Severity), nil).In(lang), inert.Code(finding.Rule))
		if finding.File != "" {
			out.WriteString(" · " + inert.Code(position(finding)))
		}
		for _, line := range append([]string{finding.In(lang).Message}, notes(finding, catalog, lang)...) {
			out.WriteString("  \n" + inert.Markdown(line))
		}
		out.WriteString("\n")
		if finding.Source != "" && lang == i18n.English {
			line, underline := excerpt(finding.Source, finding.Column)
			out.WriteString("\n" + inert.Block(line+"\n"+underline) + "\n")
		}
	}
	out.WriteString(sweepMarkdown(r.Sweep, catalog, lang))
	if judged, ok := scope(r, catalog); ok {
		out.WriteString("\n" + inert.Markdown(judged.In(lang)) + "\n")
	}
	return out.String()
}
