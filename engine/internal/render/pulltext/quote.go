package pulltext

import (
	"cmp"
	"fmt"
	"maps"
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

const masked = "***"

// Masker hides secrets in text.
type Masker struct{ patterns []*regexp.Regexp }

// NewMasker hides the given secrets and what the named patterns match. Of a
// pattern with a group, it hides only the first group; an empty one is off.
func NewMasker(patterns map[string]string, secrets ...string) (*Masker, error) {
	var m Masker
	for _, secret := range secrets {
		if secret = strings.ToValidUTF8(secret, ""); secret != "" {
			m.patterns = append(m.patterns, regexp.MustCompile(regexp.QuoteMeta(secret)))
		}
	}
	for _, name := range slices.Sorted(maps.Keys(patterns)) {
		pattern, err := regexp.Compile(patterns[name])
		if err != nil {
			return nil, fmt.Errorf("setting reports.secrets.%s: %w", name, err)
		}
		if patterns[name] != "" {
			m.patterns = append(m.patterns, pattern)
		}
	}
	return &m, nil
}

// Mask returns text with each secret replaced by three stars.
func (m *Masker) Mask(text string) string {
	// Every pattern sees the original, so that one's stars cannot hide a match from the next.
	var spans [][]int
	for _, pattern := range m.patterns {
		group := 2 * min(pattern.NumSubexp(), 1)
		for _, match := range pattern.FindAllStringSubmatchIndex(text, -1) {
			if match[group] < match[group+1] {
				spans = append(spans, match[group:group+2])
			}
		}
	}
	slices.SortFunc(spans, func(a, b []int) int { return cmp.Compare(a[0], b[0]) })
	var out strings.Builder
	end := 0
	for _, span := range spans {
		if span[0] >= end {
			out.WriteString(text[end:span[0]] + masked)
		}
		end = max(end, span[1])
	}
	return out.String() + text[end:]
}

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

func clip(text string, limit int) string { return fit(text, limit, strings.TrimSpace) }

// wordUnderscore finds an escape that is not needed: inside a word, _ means nothing.
var wordUnderscore = regexp.MustCompile(`([[:alnum:]])\\_([[:alnum:]])`)

func plain(text string) string {
	return wordUnderscore.ReplaceAllString(inert.Markdown(text), "${1}_$2")
}

func name(text string) string { return fit(text, maxName, plain) }

func code(text string) string { return fit(text, maxName, inert.Code) }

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

func (w *Writer) maskText(text i18n.Text) i18n.Text {
	return i18n.Text{En: w.Mask(text.En), Zh: w.Mask(text.In(i18n.Chinese))}
}

// quote makes a sentence safe that may hold a job's name or a line of a log.
func (w *Writer) quote(text i18n.Text, limit int) i18n.Text {
	text = w.maskText(text)
	return i18n.Text{En: fit(text.En, limit, sentence), Zh: fit(text.Zh, limit, sentence)}
}

// Evidence backs what a comment says. Both parts are optional.
type Evidence struct {
	// Log is an excerpt of a job's log.
	Log      string
	Findings []report.Finding
}

func (w *Writer) evidence(e Evidence) i18n.Text {
	var log string
	if strings.TrimSpace(e.Log) != "" {
		log = fit(w.Mask(e.Log), maxLog, inert.Block)
	}
	rank := map[report.Severity]int{report.Error: -2, report.Warning: -1}
	findings := slices.SortedStableFunc(slices.Values(e.Findings), func(a, b report.Finding) int {
		return cmp.Compare(rank[a.Severity], rank[b.Severity])
	})
	var items []i18n.Text
	for _, f := range findings[:min(len(findings), maxFindings)] {
		message := w.quote(i18n.Text{En: f.Message, Zh: f.MessageZh}, maxFinding)
		items = append(items, w.text("finding", values{"rule": code(f.Rule), "message": message}))
	}
	if more := len(findings) - maxFindings; more > 0 {
		items = append(items, w.text("more-findings", values{"count": more}))
	}
	return joinTexts("\n\n", english(log), joinTexts("\n", items...))
}
