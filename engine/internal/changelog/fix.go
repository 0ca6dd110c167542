package changelog

import (
	"bytes"
	"errors"
	"fmt"
	"slices"

	"github.com/klaud-policy/klaud-policy/engine/internal/textfile"
	"github.com/klaud-policy/klaud-policy/engine/internal/yamldoc"
)

// Fixed is a repaired changelog, and what repairing it involved.
type Fixed struct {
	Text []byte
	// Conflict is set when conflict markers were resolved.
	Conflict bool
	// Entries counts the new entries at the tail, of which Moved were elsewhere and Linked got the link.
	Entries, Moved, Linked int
	// Restored counts old entries that were removed, edited or moved.
	Restored int
	// Dropped holds the lines that the repair left out, so that nothing is lost unseen.
	Dropped []string
}

// ErrNothingLeft is returned when the base already has every entry of a conflicted change.
var ErrNothingLeft = errors.New("the base branch already has this change's entries, so none is left to append")

// Fix returns base's bytes followed by the entries that current adds to it. current may hold
// conflict markers. A link, if given, replaces placeholders.
func Fix(base, current []byte, link string) (Fixed, error) {
	sides, err := readSides(current)
	if err != nil {
		return Fixed{}, err
	}
	fixed := Fixed{Text: base, Conflict: len(sides) > 1}
	var added []Entry
	for _, side := range sides {
		d, err := compareForFix(base, side)
		if err != nil {
			return Fixed{}, err
		}
		if !fixed.Conflict && d.onlyCorrectsLinks() {
			fixed.Text = append(trimBlank(side), '\n')
			return fixed, nil
		}
		added = append(added, fixed.take(d, added)...)
	}
	if fixed.Conflict && len(added) == 0 {
		return Fixed{}, ErrNothingLeft
	}
	if err := fixed.appendAll(added, link); err != nil {
		return Fixed{}, err
	}
	fixed.Dropped = droppedLines(slices.Concat(sides...), fixed.Text, link != "")
	return fixed, nil
}

// Reapply resolves a conflict without markers: main's bytes, followed by the entries that ours
// added to mergeBase and that main does not have yet.
func Reapply(main, mergeBase, ours []byte, link string) ([]byte, error) {
	sides, err := readSides(ours)
	if err != nil {
		return nil, err
	}
	d, err := compareForFix(mergeBase, sides[0])
	if err != nil {
		return nil, err
	}
	if len(d.Edited)+len(d.Moved)+len(d.Removed) > 0 {
		return nil, errors.New("the branch changes old changelog entries, which a merge would undo")
	}
	onMain, _ := Compare(normal(mergeBase), normal(main))
	added := without(d.Added, onMain.Added)
	if len(added) == 0 {
		return nil, ErrNothingLeft
	}
	fixed := Fixed{Text: main}
	err = fixed.appendAll(added, link)
	return fixed.Text, err
}

func normal(raw []byte) []byte {
	text, _, _ := textfile.Decode(raw)
	return LF(text)
}

// compareForFix refuses a text in which an entry could be misread, and so lost.
func compareForFix(base, side []byte) (Diff, error) {
	d, problem := Compare(normal(base), side)
	if problem != nil {
		return d, problem
	}
	changed := slices.Clone(d.Added)
	for _, pair := range slices.Concat(d.Edited, d.Moved, d.Kept) {
		if !bytes.Equal(pair.Before.Body(), pair.After.Body()) {
			changed = append(changed, pair.After)
		}
	}
	for _, entry := range changed {
		if parsed := entry.Parse(); parsed.Err != nil {
			return d, parsed.Err
		} else if len(parsed.Duplicates) > 0 {
			return d, parsed.Duplicates[0]
		}
	}
	return d, nil
}

func (d Diff) onlyCorrectsLinks() bool {
	return len(d.Edited) > 0 && len(d.Added)+len(d.Moved)+len(d.Removed) == 0 &&
		!slices.ContainsFunc(d.Edited, func(pair Pair) bool { return !pair.LinkOnly() || !pair.After.hasNumberedLink() })
}

// take returns the new entries of one side that are not taken yet.
func (f *Fixed) take(d Diff, taken []Entry) []Entry {
	if f.Conflict {
		return without(without(d.Added, taken), d.Base)
	}
	f.Restored = len(d.Edited) + len(d.Moved) + len(d.Removed)
	for _, entry := range d.Added {
		if !d.IsLast(entry) {
			f.Moved++
		}
	}
	return d.Added
}

func without(entries, others []Entry) []Entry {
	return slices.DeleteFunc(slices.Clone(entries), func(entry Entry) bool {
		return slices.ContainsFunc(others, func(other Entry) bool { return sameButForLink(entry, other) })
	})
}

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

// droppedLines lists the lines of before that after does not have.
func droppedLines(before, after []byte, relinked bool) []string {
	kept := map[string]bool{"": true, "---": true}
	for line := range bytes.Lines(after) {
		kept[string(bytes.TrimSpace(line))] = true
	}
	var dropped []string
	for line := range bytes.Lines(before) {
		line = bytes.TrimSpace(line)
		if !kept[string(line)] && (!relinked || !bytes.HasPrefix(line, []byte(linkField+":"))) {
			dropped = append(dropped, string(line))
			kept[string(line)] = true
		}
	}
	return dropped
}
