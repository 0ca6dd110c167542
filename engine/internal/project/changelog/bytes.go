package changelog

import (
	"bytes"
	"slices"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/textfile"
)

// Deviation is one way in which the bytes of a changelog are not its base plus well-formed entries.
type Deviation struct {
	// Kind is one of those that schema/check_input.cue lists.
	Kind string `json:"kind"`
	Line int    `json:"line"`
	// Text is the old line, for one that was changed or removed.
	Text string `json:"text"`
}

// LF returns text with Unix line endings.
func LF(text []byte) []byte {
	if !bytes.ContainsRune(text, '\r') {
		return text
	}
	if !bytes.ContainsRune(text, '\n') {
		return bytes.ReplaceAll(text, []byte("\r"), []byte("\n"))
	}
	return bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n"))
}

// Deviations judges the bytes of a change whose entries compare as d. The texts are as stored.
func (d Diff) Deviations(base, head []byte) []Deviation {
	history := LF(base)
	if d.Repair != nil {
		history = d.Repair.sound
	}
	found := d.lostLines(history, LF(head))
	add := func(kind string, offset int) {
		found = append(found, Deviation{Kind: kind, Line: textfile.LineAt(head, offset)})
	}

	mark := []byte("\ufeff")
	if bytes.HasPrefix(head, mark) != bytes.HasPrefix(base, mark) && len(base) > 0 {
		add("byte-order-mark", 0)
	}
	shared := sharedPrefix(base, head)
	if len(base) > 0 && startsWithCR(head) != startsWithCR(base) {
		add("line-endings", 0)
	} else if len(found) == 0 && shared < len(base) && d.onlyAppends() {
		add("blank-lines", shared)
	}
	for kind, characters := range map[string]string{"carriage-return": "\r", "tab": "\t", "line-break": "\u0085\u2028\u2029"} {
		if at := bytes.IndexAny(head[shared:], characters); at >= 0 && (kind != "carriage-return" || !startsWithCR(head)) &&
			countAny(head, characters) > countAny(base, characters) {
			add(kind, shared+at)
		}
	}
	if len(head) > 0 && !bytes.HasSuffix(LF(head), []byte("\n")) {
		add("final-newline", len(head))
	} else if len(d.Added) > 0 && d.IsLast(d.Added[len(d.Added)-1]) && blankLinesAtEnd(head) > 0 {
		add("trailing-blank", len(head)-1)
	}
	return append(found, d.misshapenEntries(base)...)
}

func (d Diff) onlyAppends() bool {
	return d.Repair == nil && len(d.Edited)+len(d.Moved)+len(d.Removed) == 0 && (len(d.Added) == 0 || d.IsLast(d.Added[0]))
}

// lostLines finds old lines that are gone although their entry's value is unchanged.
func (d Diff) lostLines(base, head []byte) []Deviation {
	if bytes.HasPrefix(head, base) {
		return nil
	}
	var found []Deviation
	// A comment may end up with another entry, when a new one is put next to it.
	comments := map[string]int{}
	for line := range bytes.Lines(head) {
		if isComment(line) {
			comments[string(bytes.TrimSuffix(line, []byte("\n")))]++
		}
	}
	for _, pair := range d.Kept {
		now, position := bytes.Split(pair.After.Body(), []byte("\n")), 0
		for line := range bytes.SplitSeq(pair.Before.Body(), []byte("\n")) {
			at := slices.IndexFunc(now[position:], func(other []byte) bool { return bytes.Equal(line, other) })
			if isComment(line) {
				comments[string(line)]--
			}
			if at >= 0 && len(bytes.TrimSpace(line)) > 0 {
				position += at + 1
			} else if at < 0 && len(bytes.TrimSpace(line)) > 0 && (!isComment(line) || comments[string(line)] < 0) {
				found = append(found, Deviation{Kind: "changed-line", Line: pair.After.FirstLine + min(position, len(now)-1), Text: string(line)})
				break
			}
		}
	}
	if len(d.Base) > 0 {
		for line := range bytes.SplitSeq(bytes.TrimPrefix(base, []byte("\ufeff"))[:d.Base[0].Offset], []byte("\n")) {
			if isComment(line) && comments[string(line)] == 0 {
				return append(found, Deviation{Kind: "changed-line", Line: 1, Text: string(line)})
			}
		}
	}
	return found
}

func isComment(line []byte) bool {
	return bytes.HasPrefix(bytes.TrimLeft(line, " \ufeff"), []byte("#"))
}

// misshapenEntries finds new entries that upstream's merge helper could not take as they are.
func (d Diff) misshapenEntries(base []byte) []Deviation {
	var found []Deviation
	for n, entry := range d.Added {
		if entry.Node() == nil {
			continue
		}
		if !bytes.HasPrefix([]byte(textfile.Line(entry.Text, entry.Line-entry.FirstLine+1)), []byte("- "+keysField+":")) {
			found = append(found, Deviation{Kind: "first-field", Line: entry.Line})
		}
		if entry.Index == 0 || !d.IsLast(entry) {
			continue
		}
		gap := blankLinesAtEnd(d.Head[entry.Index-1].Text)
		if inherited := n == 0 && gap == blankLinesAtEnd(base); gap == 0 || (gap > 1 && !inherited) {
			found = append(found, Deviation{Kind: "separator", Line: entry.FirstLine})
		}
	}
	return found
}

func blankLinesAtEnd(text []byte) int {
	return max(0, bytes.Count(text[len(bytes.TrimRight(text, " \t\r\n")):], []byte("\n"))-1)
}

// startsWithCR tells whether the first line ends in CRLF or CR.
func startsWithCR(text []byte) bool {
	end := bytes.IndexAny(text, "\r\n")
	return end >= 0 && text[end] == '\r'
}

func countAny(text []byte, characters string) int {
	count := 0
	for _, character := range characters {
		count += bytes.Count(text, []byte(string(character)))
	}
	return count
}

func sharedPrefix(a, b []byte) int {
	if bytes.HasPrefix(b, a) {
		return len(a)
	}
	n := 0
	for n < len(a) && n < len(b) && a[n] == b[n] {
		n++
	}
	return n
}
