package changelog

import (
	"bytes"
	"fmt"
	"slices"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/yamldoc"
)

func (f *Fixed) appendAll(entries []Entry, link string) error {
	for _, entry := range entries {
		body := tidy(entry)
		// Beside other new entries, one with a real link may be another pull request's.
		if link != "" && entry.Link() != link && (len(entries) == 1 || !entry.hasNumberedLink()) {
			body = withLink(body, link)
			f.Linked++
		}
		if again, ok := parseEntry(body); !ok || !sameButForLink(entry, again) {
			return fmt.Errorf("line %d: this entry cannot be moved without changing what it says", entry.Line)
		}
		f.Text = appendText(f.Text, body)
		f.Entries++
	}
	if _, err := entriesOf(normal(f.Text), func([]byte) bool { return true }); err != nil {
		return fmt.Errorf("the entries cannot be appended to the base's changelog: %w", err)
	}
	return nil
}

func parseEntry(body []byte) (Entry, bool) {
	entries, err := entriesOf(append(slices.Clone(body), '\n'), func([]byte) bool { return false })
	if err != nil || len(entries) != 1 || entries[0].Node() == nil {
		return Entry{}, false
	}
	return entries[0], true
}

// tidy drops white space at the ends of an entry's lines, unless it is part of a value.
func tidy(entry Entry) []byte {
	lines := bytes.Split(entry.Body(), []byte("\n"))
	for i, line := range lines {
		lines[i] = bytes.TrimRight(line, " \t")
	}
	body := bytes.Join(lines, []byte("\n"))
	if again, ok := parseEntry(body); ok && sameValue(entry.Node(), again.Node()) {
		return body
	}
	return entry.Body()
}

func withLink(body []byte, link string) []byte {
	entry, ok := parseEntry(body)
	if !ok {
		return body
	}
	field, present := entry.Node().Field(linkField)
	if !present {
		return fmt.Appendf(slices.Clone(body), "\n  %s: %s", linkField, link)
	}
	if start, end, literal := yamldoc.Span(body, field.Value); literal {
		return slices.Concat(body[:start], []byte(link), body[end:])
	}
	// The value is empty: write it after the key, in place of empty quotes.
	_, end, _ := yamldoc.Span(body, field.Key)
	return slices.Concat(body[:end], []byte(": "+link), bytes.TrimLeft(bytes.TrimLeft(body[end:], ": "), `"'`))
}
