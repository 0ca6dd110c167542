package render

import (
	"fmt"
	"io"
	"strings"

	"github.com/mattn/go-runewidth"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/i18n"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/report"
	"github.com/klaud-policy/klaud-policy/internal/inert"
)

// Color is an ANSI attribute.
type Color string

// The colours of terminal output.
const (
	Bold   Color = "1"
	Dim    Color = "2"
	Red    Color = "1;31"
	Green  Color = "1;32"
	Yellow Color = "1;33"
	Cyan   Color = "1;36"
)

// Paint colours text if the style has colour.
func (s Style) Paint(color Color, text string) string {
	if !s.Color {
		return text
	}
	return "\x1b[" + string(color) + "m" + text + "\x1b[0m"
}

var severityColors = map[report.Severity]Color{report.Error: Red, report.Warning: Yellow, report.Notice: Cyan}

// Text writes each finding over its source line, then the verdict.
func Text(w io.Writer, r report.Result, catalog i18n.Catalog, style Style) error {
	var out strings.Builder
	for _, finding := range r.Findings {
		color := severityColors[finding.Severity]
		severity := catalog.Format("report.severity."+string(finding.Severity), nil).In(style.Lang)
		if finding.File != "" {
			out.WriteString(style.Paint(Bold, inert.Terminal(position(finding)+":")) + " ")
		}
		fmt.Fprintf(&out, "%s %s %s\n", style.Paint(color, severity+":"),
			inert.Terminal(finding.In(style.Lang).Message), style.Paint(Dim, "["+inert.Terminal(finding.Rule)+"]"))
		if finding.Source != "" {
			line, underline := excerpt(finding.Source, finding.Column)
			gutter := fmt.Sprintf("%d |", finding.Line)
			fmt.Fprintf(&out, "%s %s\n%s %s\n", style.Paint(Dim, gutter), line,
				style.Paint(Dim, fmt.Sprintf("%*s", len(gutter), "|")), style.Paint(color, underline))
		}
		for _, note := range notes(finding, catalog, style.Lang) {
			fmt.Fprintf(&out, "  %s\n", inert.Terminal(note))
		}
		out.WriteString("\n")
	}
	out.WriteString(sweepText(r.Sweep, catalog, style.Lang))
	color := Green
	if r.Failed() {
		color = Red
	}
	_, err := fmt.Fprintf(w, "%s%s\n", out.String(), style.Paint(color, inert.Terminal(lastLine(r, catalog).In(style.Lang))))
	return err
}

// excerpt returns the part of a source line around a column, and the marks to draw below it.
func excerpt(source string, column int) (line, underline string) {
	const context = 100
	runes := []rune(source)
	at := min(max(column-1, 0), len(runes))
	before, after := string(runes[:at]), string(runes[at:])
	if at > context {
		before = "…" + string(runes[at-context:at])
	}
	if len(runes)-at > context {
		after = string(runes[at:at+context]) + "…"
	}
	indent := runewidth.StringWidth(inert.Terminal(before))
	width := runewidth.StringWidth(inert.Terminal(firstToken(after)))
	return inert.Terminal(before + after), strings.Repeat(" ", indent) + "^" + strings.Repeat("~", max(0, width-1))
}

// firstToken returns the YAML scalar or key that text starts with.
func firstToken(text string) string {
	if strings.HasPrefix(text, `"`) || strings.HasPrefix(text, "'") {
		if end := strings.IndexByte(text[1:], text[0]); end >= 0 {
			return text[:end+2]
		}
	}
	if end := strings.IndexAny(text, " ,]}"); end >= 0 {
		text = text[:end]
	}
	return strings.TrimSuffix(text, ":")
}
