// Package changelog compares, extends and repairs perf-changelog.yaml, byte for byte.
package changelog

import (
	"bytes"
	"reflect"
	"strings"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/yamldoc"
)

const (
	keysField        = "config-keys"
	descriptionField = "description"
	linkField        = "pr-link"
)

// Entry is one entry of a changelog.
type Entry struct {
	*yamldoc.Section
	// Index counts entries from 0.
	Index int
}

func entriesOf(text []byte, known func(body []byte) bool) ([]Entry, *yamldoc.Error) {
	sections, err := yamldoc.Sections(text, yamldoc.List, func(text []byte) bool { return known(trimBlank(text)) })
	entries := make([]Entry, len(sections))
	for i, section := range sections {
		entries[i] = Entry{Section: section, Index: i}
	}
	return entries, err
}

// Body returns the entry's text without the blank lines and the line ending after it.
func (e Entry) Body() []byte { return trimBlank(e.Text) }

func trimBlank(text []byte) []byte {
	end := len(bytes.TrimRight(text, " \t\r\n"))
	if newline := bytes.IndexByte(text[end:], '\n'); newline >= 0 {
		return text[:end+newline]
	}
	return text
}

// Node returns the entry's YAML, or nil if that is broken.
func (e Entry) Node() *yamldoc.Node { return e.Parse().Value }

// Link returns the entry's pr-link.
func (e Entry) Link() string { return e.Node().Get(linkField).Str() }

// hasNumberedLink tells a real link from a placeholder.
func (e Entry) hasNumberedLink() bool {
	link := e.Link()
	return link != "" && strings.ContainsAny(link[len(link)-1:], "0123456789")
}

func sameValue(a, b *yamldoc.Node) bool {
	return a != nil && b != nil && reflect.DeepEqual(a.Data(), b.Data())
}

func sameField(a, b Entry, name string) bool {
	return sameValue(a.Node().Get(name), b.Node().Get(name))
}

// sameButForLink tells whether two entries say the same thing, whichever pull request they name.
func sameButForLink(a, b Entry) bool {
	first, _ := a.Node().Data().(map[string]any)
	second, _ := b.Node().Data().(map[string]any)
	delete(first, linkField)
	delete(second, linkField)
	return len(first) > 0 && reflect.DeepEqual(first, second)
}

// sameEntry also asks that they do not name two different pull requests.
func sameEntry(a, b Entry) bool {
	return (a.Link() == b.Link() || !a.hasNumberedLink() || !b.hasNumberedLink()) && sameButForLink(a, b)
}

// Matches tells whether a config key fits a pattern, in which only "*" is special.
func Matches(pattern, key string) bool {
	parts := strings.Split(pattern, "*")
	if len(parts) == 1 {
		return pattern == key
	}
	rest, ok := strings.CutPrefix(key, parts[0])
	for _, part := range parts[1 : len(parts)-1] {
		var found bool
		_, rest, found = strings.Cut(rest, part)
		ok = ok && found
	}
	return ok && strings.HasSuffix(rest, parts[len(parts)-1])
}

// SyntaxErrors returns why an entry is not the YAML that it was meant to be. An entry without
// its dash repeats the keys of the one above, which is one mistake.
func SyntaxErrors(entry yamldoc.Entry) []*yamldoc.Error {
	if entry.Err != nil {
		return []*yamldoc.Error{entry.Err}
	}
	if len(entry.Duplicates) > 1 && entry.Duplicates[0].Detail == keysField {
		return []*yamldoc.Error{{Cause: "missing-dash", Line: entry.Duplicates[0].Line, Column: entry.Duplicates[0].Column}}
	}
	// Upstream's loader for the changelog, unlike that for configs, has no merge keys.
	if key := entry.Value.MergeKey; key != nil {
		return []*yamldoc.Error{{Cause: "changelog-merge", Line: key.Line, Column: key.Column}}
	}
	return entry.Duplicates
}
