// Package render writes reports for people, GitHub and other tools. It only formats.
package render

import (
	"encoding/json"
	"fmt"
	"io"
	"strings"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/i18n"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/report"
)

// Style says how text is shown.
type Style struct {
	// Lang is "en" or "zh".
	Lang i18n.Lang
	// Color turns on terminal colours.
	Color bool
}

// JSON writes a value indented, as every command's --format json does.
func JSON(w io.Writer, value any) error {
	var out strings.Builder
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	if err := encoder.Encode(value); err != nil {
		return err
	}
	// The Actions runner obeys "##[" anywhere in a line. In JSON it can only be inside a string.
	_, err := io.WriteString(w, strings.ReplaceAll(out.String(), "##[", `##\u005b`))
	return err
}

// Summary says in one line how a report came out.
func Summary(r report.Result, catalog i18n.Catalog) i18n.Text {
	counts := i18n.Values{}
	for _, severity := range []report.Severity{report.Error, report.Warning, report.Notice} {
		counts[string(severity)] = counted(catalog, string(severity), r.Count(severity))
	}
	if len(r.Findings) == 0 {
		return catalog.Format("report.clean", nil)
	}
	return catalog.Format("report."+string(r.Verdict), counts)
}

// counted puts a number before the singular or the plural of the noun "report.<name>".
func counted(catalog i18n.Catalog, name string, count int) i18n.Text {
	if count != 1 {
		name += "s"
	}
	return catalog.Format("report."+name, i18n.Values{"count": count})
}

// position reads "file:line:column", or as much of that as the finding has.
func position(finding report.Finding) string {
	if finding.Line == 0 {
		return finding.File
	}
	return fmt.Sprintf("%s:%d:%d", finding.File, finding.Line, max(1, finding.Column))
}

func waiverNote(waiver *report.Waiver, catalog i18n.Catalog) i18n.Text {
	id := "report.waived"
	if waiver.Until != "" {
		id = "report.waived-until"
	}
	return catalog.Format(id, i18n.Values{"by": waiver.By, "reason": waiver.Reason, "until": waiver.Until})
}

// notes are the lines that follow a finding's message.
func notes(finding report.Finding, catalog i18n.Catalog, lang i18n.Lang) []string {
	var lines []string
	if help := finding.In(lang).Help; help != "" {
		lines = append(lines, catalog.Format("report.help", i18n.Values{"help": help}).In(lang))
	}
	if finding.Waiver != nil {
		lines = append(lines, waiverNote(finding.Waiver, catalog).In(lang))
	}
	return lines
}
