// Package inert keeps other people's text from acting as anything but text.
package inert

import (
	"fmt"
	"regexp"
	"strings"
	"sync"
	"unicode"
)

// Terminal returns s as one line that neither a terminal nor the Actions runner obeys.
func Terminal(s string) string {
	// The runner obeys "##[" anywhere in a line, and "::" at its start.
	s = strings.ReplaceAll(visible(s), "##[", "## [")
	if strings.HasPrefix(strings.TrimSpace(s), "::") {
		s = strings.Replace(s, "::", ": :", 1)
	}
	return s
}

// TerminalLines applies Terminal to each line of s.
func TerminalLines(s string) string {
	return mapLines(s, Terminal)
}

// visible spells out control characters, and those that reorder or break a line.
func visible(s string) string {
	var out strings.Builder
	for _, r := range s {
		switch {
		case r == '\t':
			out.WriteByte(' ')
		case unicode.IsControl(r), unicode.In(r, unicode.Bidi_Control, unicode.Zl, unicode.Zp):
			out.WriteString(strings.Trim(fmt.Sprintf("%+q", r), "'"))
		default:
			out.WriteRune(r)
		}
	}
	return out.String()
}

// linkable matches the words that GitHub links whatever is escaped in them: mentions,
// references, addresses and emoji codes. Only a code span stops it.
var linkable = sync.OnceValue(func() *regexp.Regexp {
	const word = `[\w@#:/.+%=?&~-]*`
	return regexp.MustCompile(word + `(?:@\w|#\d|://|(?i:www\.|gh-\d)|:[\w+-]+:)(?:` + word + `[\w/])?`)
})

// Markdown returns s as one line of Markdown, fit for a table cell, that renders as s
// and mentions, links and opens nothing.
func Markdown(s string) string {
	s = Terminal(strings.Join(strings.Fields(s), " "))
	var out strings.Builder
	end := 0
	for _, span := range linkable().FindAllStringIndex(s, -1) {
		out.WriteString(escape(s[end:span[0]]) + "`" + s[span[0]:span[1]] + "`")
		end = span[1]
	}
	return escapeBlockStart(out.String() + escape(s[end:]))
}

func escape(s string) string {
	var out strings.Builder
	for _, r := range s {
		switch {
		case r == '<':
			out.WriteString("&lt;")
		case r == '>':
			out.WriteString("&gt;")
		case strings.ContainsRune("\\`*_[]|~&$#", r):
			out.WriteString(`\` + string(r))
		default:
			out.WriteRune(r)
		}
	}
	return out.String()
}

// escapeBlockStart keeps s from opening a list, a rule or a slash command when it starts a line.
func escapeBlockStart(s string) string {
	if s != "" && strings.ContainsRune("-+=/", rune(s[0])) {
		return `\` + s
	}
	rest := strings.TrimLeft(s, "0123456789")
	if rest != s && (strings.HasPrefix(rest+" ", ". ") || strings.HasPrefix(rest+" ", ") ")) {
		return s[:len(s)-len(rest)] + `\` + rest
	}
	return s
}

// Code returns s as a Markdown code span that s cannot close.
func Code(s string) string {
	s = unmark(Terminal(s))
	fence := fenceFor(s, 1)
	if len(fence) > 1 || s == "" {
		s = " " + s + " "
	}
	return fence + s + fence
}

// Block returns s as a fenced Markdown block that s cannot close.
func Block(s string) string {
	s = mapLines(unmark(strings.TrimRight(s, "\r\n")), func(line string) string {
		// Bots read slash commands from the raw comment, fenced or not.
		if strings.HasPrefix(strings.TrimSpace(line), "/") {
			line = "\u200b" + line
		}
		return Terminal(line)
	})
	fence := fenceFor(s, 3)
	return fence + "text\n" + s + "\n" + fence
}

// unmark breaks HTML comment delimiters, since hidden records are read from raw Markdown.
func unmark(s string) string {
	return strings.ReplaceAll(strings.ReplaceAll(s, "<!--", "<! --"), "-->", "-- >")
}

func fenceFor(s string, shortest int) string {
	length, run := shortest, 0
	for _, r := range s {
		if run++; r != '`' {
			run = 0
		}
		length = max(length, run+1)
	}
	return strings.Repeat("`", length)
}

func mapLines(s string, change func(string) string) string {
	lines := strings.Split(strings.ReplaceAll(s, "\r\n", "\n"), "\n")
	for i, line := range lines {
		lines[i] = change(line)
	}
	return strings.Join(lines, "\n")
}
