package pulltext

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/i18n"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/report"
	"github.com/klaud-policy/klaud-policy/internal/inert"
)

// Bounds on quoted text, in bytes once escaped. Together they keep any comment under MaxBytes.
const (
	maxName     = 300
	maxSentence = 2400
	maxFinding  = 500
	maxLog      = 4000
	maxFindings = 10
)

// fit escapes text, shortening it first if the result would pass limit.
func fit(text string, limit int, escape func(string) string) string {
	if len(text) <= limit {
		if out := escape(text); len(out) <= limit {
			return out
		}
	}
	for kept := min(len(text), limit); ; kept = kept * 9 / 10 {
		if out := escape(inert.Shorten(text, kept)); len(out) <= limit || kept == 0 {
			return out
		}
	}
}

func shorten(text string, limit int) string { return fit(text, limit, strings.TrimSpace) }

// wordUnderscore finds an escape that is not needed: inside a word, _ means nothing.
var wordUnderscore = regexp.MustCompile(`([[:alnum:]])\\_([[:alnum:]])`)

func plain(text string) string {
	return wordUnderscore.ReplaceAllString(inert.Markdown(text), "${1}_$2")
}

func name(text string) string { return fit(text, maxName, plain) }

func (d *draft) name(text string) string { return d.placeholder(text, name(text)) }

func (d *draft) code(text string) string { return d.placeholder(text, fit(text, maxName, inert.Code)) }

var keyword = regexp.MustCompile(`^[a-z][a-z-]{0,40}$`)

// keyword leaves one of the engine's own words readable, so that a template can compare it.
func (d *draft) keyword(text string) string {
	if keyword.MatchString(text) {
		return text
	}
	return d.name(text)
}

// sentence keeps the `code spans` of text, and no other markup.
func sentence(text string) string {
	parts := strings.Split(text, "`")
	if len(parts)%2 == 0 {
		return plain(text)
	}
	var out strings.Builder
	for i, part := range parts {
		escaped := plain(part)
		switch {
		case escaped == "":
			escaped = spaceIf(part != "")
		case i%2 == 1:
			escaped = inert.Code(part)
		default:
			escaped = spaceIf(strings.HasPrefix(part, " ")) + escaped + spaceIf(strings.HasSuffix(part, " "))
		}
		// Two code spans that touch would read as one longer fence.
		out.WriteString(spaceIf(strings.HasSuffix(out.String(), "`") && strings.HasPrefix(escaped, "`")) + escaped)
	}
	return strings.TrimSpace(out.String())
}

func spaceIf(needed bool) string {
	if needed {
		return " "
	}
	return ""
}

// sentence quotes a message that may hold a job's name or a line of a log.
func (d *draft) sentence(message i18n.Text, lang i18n.Lang, limit int) string {
	text := d.Mask(message.In(lang))
	quoted := d.placeholder(text, fit(text, limit, sentence))
	if quoted == "" && lang != i18n.English {
		return d.sentence(message, i18n.English, limit)
	}
	return quoted
}

// Evidence backs what a comment says. Every part is optional.
type Evidence struct {
	// Log is an excerpt of a job's log.
	Log      string
	Findings []report.Finding
	Hours    GPUHours
}

func (d *draft) evidence(e Evidence, lang i18n.Lang) string {
	var log string
	if text := d.Mask(e.Log); strings.TrimSpace(text) != "" {
		log = d.placeholder(text, fit(text, maxLog, inert.Block))
	}
	rank := map[report.Severity]int{report.Error: -2, report.Warning: -1}
	findings := slices.SortedStableFunc(slices.Values(e.Findings), func(a, b report.Finding) int {
		return cmp.Compare(rank[a.Severity], rank[b.Severity])
	})
	var shown []values
	for _, f := range findings[:min(len(findings), maxFindings)] {
		shown = append(shown, values{"rule": d.code(f.Rule), "message": d.sentence(i18n.Text{En: f.Message, Zh: f.MessageZh}, lang, maxFinding)})
	}
	return d.render("evidence", lang, values{
		"log": log, "findings": shown, "more_findings": len(findings) - len(shown), "gpu_hours": d.gpuHours(e.Hours, lang),
	})
}
