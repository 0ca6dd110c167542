package pulltext

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/klaud-policy/klaud-policy/internal/inert"
)

// quote is other people's text, and its form for ordinary Markdown prose.
type quote struct{ text, escaped string }

// placeholder stands for a quote in a template's input. Equal quotes share one.
func (d *draft) placeholder(text, escaped string) string {
	if escaped == "" {
		return ""
	}
	i := slices.Index(d.quotes, quote{text, escaped})
	if i < 0 {
		i, d.quotes = len(d.quotes), append(d.quotes, quote{text, escaped})
	}
	return "\ue000" + strconv.Itoa(i) + "\ue001"
}

var (
	placeholders = regexp.MustCompile(`\x{e000}(\d{1,9})\x{e001}`)
	closedFence  = regexp.MustCompile("(?m)(?:\\A|^\n)```\\w*\n[^`]*\n```$")
	closedSpan   = regexp.MustCompile("`[^`|\n]+`")
	// opensRest finds markup that a blank line does not end.
	opensRest = regexp.MustCompile("```|~~~|<[!?]|(?i)<(?:pre|script|style|textarea)")
	// opensParagraph finds a code span, a link's address or HTML that is still open.
	opensParagraph = regexp.MustCompile("`" + `|\]\([^)]*$|\]:|<\S[^>]*$|(?m:^[\s\d>*+.)-]*<)`)
)

// finish replaces each placeholder. Escapes hold only in prose, so a quote that
// a template put anywhere else loses its punctuation instead. Only Go writes
// HTML comments, since hidden records are made of them.
func (d *draft) finish(text string) string {
	text = strings.ReplaceAll(text, "<!--", "&lt;!--")
	// Fenced blocks are blanked, so that a placeholder inside one is not found in prose.
	prose := closedFence.ReplaceAllStringFunc(text, func(block string) string { return strings.Repeat("\n", len(block)) })
	if open := opensRest.FindStringIndex(prose); open != nil {
		prose = prose[:open[0]]
	}
	var out strings.Builder
	done := 0
	for _, at := range placeholders.FindAllStringSubmatchIndex(text, -1) {
		start, end := at[0], at[1]
		i, _ := strconv.Atoi(text[at[2]:at[3]]) // Nine digits always parse.
		out.WriteString(text[done:start])
		switch done = end; {
		case i >= len(d.quotes):
		case start < len(prose) && prose[start] != '\n' && inProse(text[:start], d.quotes[i].escaped, text[end:]):
			out.WriteString(d.quotes[i].escaped)
		default:
			out.WriteString(withoutPunctuation(d.quotes[i]))
		}
	}
	return out.String() + text[done:]
}

// inProse reports whether escaped text keeps its meaning between before and
// after. It may say no where a Markdown parser would say yes.
func inProse(before, escaped, after string) bool {
	before = before[strings.LastIndex(before, "\n\n")+1:]
	after, _, _ = strings.Cut(after, "\n\n")
	// Text that touches the quote could complete a mention, an address or a command.
	touches := func(r rune) bool {
		return r <= unicode.MaxASCII && r != ' ' && r != '\n' || r == '\ue000' || r == '\ue001'
	}
	left := before[len(strings.TrimRightFunc(before, touches)):]
	right := after[:len(after)-len(strings.TrimLeftFunc(after, touches))]
	switch {
	case strings.Trim(left, `*_(>|"'`) != "", strings.Trim(right, `*_)|"'.,:;!?`) != "":
		return false
	case strings.ContainsAny(before, "`]<") && (strings.Contains(before, "\\`") || opensParagraph.MatchString(closedSpan.ReplaceAllString(before, "x"))):
		return false
	case strings.Contains(escaped, "\n"): // A fenced block needs lines of its own.
		return (before == "" || strings.HasSuffix(before, "\n")) && (after == "" || after[0] == '\n')
	}
	// In a table, a pipe ends the cell even inside a code span.
	return !strings.Contains(strings.ReplaceAll(escaped, `\|`, ""), "|") || !strings.Contains(before+after, "|")
}

// withoutPunctuation is one line that is text wherever it stands: its ASCII
// punctuation is full-width, and brackets part it from its neighbours.
func withoutPunctuation(q quote) string {
	const toFullWidth = '！' - '!'
	line := inert.Terminal(strings.Join(strings.Fields(q.text), " "))
	return "‹" + strings.Map(func(r rune) rune {
		if r <= unicode.MaxASCII && (unicode.IsPunct(r) || unicode.IsSymbol(r)) {
			return r + toFullWidth
		}
		return r
	}, inert.Shorten(line, len(q.escaped))) + "›"
}
