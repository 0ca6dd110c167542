package yamldoc

import (
	"bytes"
	"slices"
	"sync"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/parallel"
)

// MaxEntries bounds the entries of one file that are parsed in one run. Real files have about 2,000.
const MaxEntries = 20_000

// Section is one entry of a file's top-level mapping or list. Where the text allows, each parses
// alone and on demand: a check reads only what changed, and one broken entry hides no other.
type Section struct {
	// Key is the entry's key in a mapping.
	Key string
	// Text runs from the comments directly above the entry to the next section.
	Text []byte
	// Offset and FirstLine say where Text starts; Line is the entry's own first line.
	Offset, FirstLine, Line int
	// Standalone means that Text alone decides the entry's value.
	Standalone bool
	// Parse returns the entry, and does the work once.
	Parse func() Entry
	kind  Kind
}

// Copy returns a section that keeps its own result of Parse. A caller that goes through a whole
// file can so let go of each entry when it is done with it.
func (s *Section) Copy() *Section {
	section := *s
	if s.Standalone {
		section.Parse = sync.OnceValue(section.parse)
	}
	return &section
}

// Entry is a parsed Section. In a list, Key and Value are both the item.
type Entry struct {
	Field
	Duplicates []*Error
	// Err is set, and Field empty, when the section is not valid YAML.
	Err *Error
}

// Sections splits a top-level mapping or list. Sections whose text is known to be fine, or has the
// usual form, are left unparsed. The error is one that makes the whole file unreadable.
func Sections(src []byte, kind Kind, known func(text []byte) bool) ([]*Section, *Error) {
	if err := checkSize(src); err != nil {
		return nil, err
	}
	sections, regular := split(src, kind)
	if !regular {
		return WholeSections(src, kind)
	}
	unknown := slices.DeleteFunc(slices.Clone(sections), func(section *Section) bool { return known(section.Text) })
	if len(unknown) > MaxEntries {
		return nil, &Error{Cause: "too-many", Line: unknown[MaxEntries].Line, Column: 1}
	}
	broken := make([]bool, len(unknown))
	parallel.Each(unknown, func(i int, section *Section) { broken[i] = !HasUsualForm(section.Text) && section.Parse().Err != nil })
	if slices.Contains(broken, true) {
		// A quoted value may run on over a line that looks like the start of an entry.
		if whole, err := WholeSections(src, kind); err == nil {
			return whole, nil
		}
	}
	return sections, nil
}

// FirstError returns why the first of some sections of src does not parse, or nil.
func FirstError(src []byte, sections []*Section) *Error {
	parsed := 0
	for _, section := range sections {
		if section.Standalone && HasUsualForm(section.Text) {
			continue
		}
		if parsed++; parsed > MaxEntries {
			return &Error{Cause: "too-many", Line: section.Line, Column: 1}
		}
		if err := section.Parse().Err; err != nil {
			// A quoted value may run on over a line that looks like the start of an entry.
			if _, whole := Parse(src); whole == nil {
				return nil
			}
			return err
		}
	}
	return nil
}

// WholeSections gives what Sections does, by parsing the file in one piece.
func WholeSections(src []byte, kind Kind) ([]*Section, *Error) {
	document, err := Parse(src)
	if err != nil {
		return nil, err
	}
	root := document.Root
	if root.Kind != kind && (kind == Map || root.Kind != Null) {
		return nil, &Error{Cause: "not-a-" + string(kind), Line: root.Line, Column: root.Column}
	}
	fields := slices.Clone(root.Fields)
	for _, item := range root.Items {
		fields = append(fields, Field{Key: item, Value: item})
	}
	if len(fields) > MaxEntries {
		return nil, &Error{Cause: "too-many", Line: fields[MaxEntries].Key.Line, Column: 1}
	}
	slices.SortStableFunc(fields, func(a, b Field) int { return a.Key.Line - b.Key.Line })

	lines := linesOf(src)
	starts := make([]int, len(fields))
	for i, field := range fields {
		starts[i] = min(field.Key.Line, len(lines)) - 1
		if kind == List && starts[i] > 0 && string(bytes.TrimSpace(lines[starts[i]-1])) == "-" {
			starts[i]--
		}
	}
	sections := cut(src, lines, starts)
	for i, section := range sections {
		entry := Entry{Field: fields[i]}
		for _, duplicate := range document.Duplicates {
			if duplicate.Line >= section.Line && (i+1 == len(sections) || duplicate.Line < sections[i+1].Line) {
				entry.Duplicates = append(entry.Duplicates, duplicate)
			}
		}
		if section.Parse = func() Entry { return entry }; kind == Map {
			section.Key = entry.Key.Text
		}
	}
	return sections, nil
}

// split finds entries by the first column. It gives up on text where that could mislead.
func split(src []byte, kind Kind) (sections []*Section, regular bool) {
	if hasOddLineBreaks(src) {
		return nil, false
	}
	lines := linesOf(src)
	var starts []int
	for i, line := range lines {
		switch content := bytes.TrimLeft(line, " \r\n"); {
		case len(content) == 0 || content[0] == '#':
			// No section holds the lines above the first entry, so nothing else would check them.
			if len(starts) == 0 && !isPrintable(line) {
				return nil, false
			}
		case definesAnchor(content):
			return nil, false
		case startsEntry(line, kind):
			starts = append(starts, i)
		case len(starts) == 0 || (line[0] != ' ' && line[0] != '\t'):
			return nil, false
		}
	}
	sections = cut(src, lines, starts)
	for i, section := range sections {
		if kind == Map {
			key, _, _ := bytes.Cut(lines[starts[i]], []byte(": "))
			section.Key = string(bytes.TrimSuffix(bytes.TrimSpace(key), []byte(":")))
		}
		section.Standalone, section.kind = true, kind
		section.Parse = sync.OnceValue(section.parse)
	}
	return sections, len(sections) > 0
}

// Item returns a part of a list as a Section, for a file that Sections cannot split.
func Item(src []byte, start, end, firstLine int) *Section {
	section := &Section{Text: src[start:end:end], Offset: start, FirstLine: firstLine, Line: firstLine, Standalone: true, kind: List}
	for line := range bytes.Lines(section.Text) {
		if line[0] != '#' {
			break
		}
		section.Line++
	}
	section.Parse = sync.OnceValue(section.parse)
	return section
}

func linesOf(src []byte) [][]byte {
	return slices.AppendSeq(make([][]byte, 0, bytes.Count(src, []byte("\n"))+1), bytes.Lines(src))
}

// cut makes a section for each start line, and gives it the comments directly above.
func cut(src []byte, lines [][]byte, starts []int) []*Section {
	offsets := make([]int, len(lines)+1)
	for i, line := range lines {
		offsets[i+1] = offsets[i] + len(line)
	}
	sections := make([]*Section, len(starts))
	end := len(src)
	for i, start := range slices.Backward(starts) {
		first := start
		for first > 0 && lines[first-1][0] == '#' {
			first--
		}
		offset := min(offsets[first], end)
		sections[i] = &Section{Text: src[offset:end:end], Offset: offset, FirstLine: first + 1, Line: start + 1}
		end = offset
	}
	return sections
}

func (s *Section) parse() Entry {
	document, err := parseAt(s.Text, s.FirstLine)
	switch {
	case err != nil:
		return Entry{Err: err}
	case s.kind == Map && len(document.Root.Fields) == 1:
		return Entry{Field: document.Root.Fields[0], Duplicates: document.Duplicates}
	case s.kind == List && len(document.Root.Items) == 1:
		item := document.Root.Items[0]
		return Entry{Field: Field{Key: item, Value: item}, Duplicates: document.Duplicates}
	}
	return Entry{Err: &Error{Cause: "not-a-" + string(s.kind), Line: s.Line, Column: 1}}
}

func startsEntry(line []byte, kind Kind) bool {
	if kind == List {
		return bytes.HasPrefix(line, []byte("- "))
	}
	colon := bytes.IndexFunc(line, func(r rune) bool {
		return r != '.' && r != '_' && r != '-' && (r < '0' || r > '9') && (r|0x20 < 'a' || r|0x20 > 'z')
	})
	return colon > 0 && line[0] != '-' && line[0] != '.' && line[colon] == ':' &&
		(colon+1 == len(line) || bytes.IndexByte([]byte(" \r\n"), line[colon+1]) >= 0)
}

// definesAnchor errs towards yes: an anchor ties one entry's value to another's text.
func definesAnchor(line []byte) bool {
	if bytes.IndexByte(line, '&') < 0 {
		return false
	}
	for at, char := range line {
		if char != '&' {
			continue
		}
		before := bytes.TrimRight(line[:at], " \t")
		if len(before) == 0 || bytes.IndexByte([]byte(":-?[{,"), before[len(before)-1]) >= 0 || before[bytes.LastIndexAny(before, " [{,")+1] == '!' {
			return true
		}
	}
	return false
}

// hasOddLineBreaks finds what YAML takes for a line break and other tools do not.
func hasOddLineBreaks(src []byte) bool {
	return bytes.Count(src, []byte("\r")) != bytes.Count(src, []byte("\r\n")) ||
		slices.ContainsFunc([]string{"\u0085", "\u2028", "\u2029"}, func(odd string) bool { return bytes.Contains(src, []byte(odd)) })
}
