package render

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/i18n"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/report"
	"github.com/klaud-policy/klaud-policy/internal/inert"
)

// GitHub writes each finding as a workflow command, which Actions shows as an annotation.
func GitHub(w io.Writer, r report.Result, catalog i18n.Catalog, lang i18n.Lang) error {
	// GitHub cuts an annotation at 4,096 characters.
	const longest = 4000
	data := strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A")
	property := strings.NewReplacer("%", "%25", ":", "%3A", ",", "%2C")

	var out strings.Builder
	for _, finding := range errorsFirst(r.Findings) {
		fmt.Fprintf(&out, "::%s ", finding.Severity)
		if finding.File != "" {
			fmt.Fprintf(&out, "file=%s,", property.Replace(inert.Terminal(finding.File)))
		}
		if finding.Line > 0 {
			fmt.Fprintf(&out, "line=%d,col=%d,", finding.Line, max(1, finding.Column))
		}
		lines := append([]string{finding.In(lang).Message}, notes(finding, catalog, lang)...)
		for i, line := range lines {
			lines[i] = inert.Terminal(line)
		}
		message := []rune(strings.Join(lines, "\n"))
		fmt.Fprintf(&out, "title=%s::%s\n", property.Replace(inert.Terminal(finding.Rule)), data.Replace(string(message[:min(len(message), longest)])))
	}
	out.WriteString(sweepText(r.Sweep, catalog, lang))
	_, err := fmt.Fprintf(w, "%s%s\n", out.String(), inert.Terminal(lastLine(r, catalog).In(lang)))
	return err
}

// errorsFirst orders findings for a place that shows only so many.
func errorsFirst(findings []report.Finding) []report.Finding {
	order := []report.Severity{report.Error, report.Warning, report.Notice}
	return slices.SortedStableFunc(slices.Values(findings), func(a, b report.Finding) int {
		return slices.Index(order, a.Severity) - slices.Index(order, b.Severity)
	})
}
