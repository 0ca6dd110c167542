package yamldoc

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"
)

type sectionSummary struct {
	Line  int
	Key   string
	Value any
}

// summarise returns what the sections hold, or nothing if upstream would refuse or misread them.
func summarise(sections []*Section, err *Error) []sectionSummary {
	var summary []sectionSummary
	seen := map[string]bool{}
	for _, section := range sections {
		entry := section.Parse()
		if entry.Err != nil || len(entry.Duplicates) > 0 || (section.Key != "" && seen[section.Key]) {
			return nil
		}
		seen[section.Key] = true
		summary = append(summary, sectionSummary{entry.Key.Line, section.Key, entry.Value.Data()})
	}
	if err != nil {
		return nil
	}
	return summary
}

func agree(t interface{ Fatalf(string, ...any) }, src []byte, kind Kind) {
	if document, err := Parse(src); err == nil && len(document.Duplicates) > 0 {
		return // Each way reports duplicates at its own level.
	}
	fast := summarise(Sections(src, kind, func([]byte) bool { return false }))
	if diff := cmp.Diff(summarise(WholeSections(src, kind)), fast); diff != "" {
		t.Fatalf("%q: whole and by section differ:\n%s", src, diff)
	}
}

func TestSectionsAgreeWithParsingWhole(t *testing.T) {
	pieces := map[Kind][]string{
		Map: {"a:\n  x: 1\n", "b.c-d: {x: 1}\n", "e: # note\n  - 1\n", "f:\n- 1\n", "\"g\": 1\n", "h: &k [1]\n", "i: *k\n",
			"j: \"runs\nk: on\"\n", "l: [1,\n2]\n", "m: |+\n  text\n\n", "n: 1\r\n", "o: a & b\n"},
		List: {"- a: 1\n  b: 2\n", "- \"runs\n- on\"\n", "-\n  a: 1\n", "- &k [1]\n", "- *k\n", "- |\n  # text\n", "- [1,\n  2]\n", "-   a: 1\n"},
	}
	noise := []string{"\n", "# comment\n", "  # comment\n", "---\n", "...\n", "  stray: 1\n", "'\n", "\t\n"}
	rapid.Check(t, func(t *rapid.T) {
		kind := rapid.SampledFrom([]Kind{Map, List}).Draw(t, "kind")
		piece := rapid.OneOf(rapid.SampledFrom(pieces[kind]), rapid.SampledFrom(pieces[kind][:3]), rapid.SampledFrom(noise))
		agree(t, []byte(strings.Join(rapid.SliceOfN(piece, 0, 6).Draw(t, "pieces"), "")), kind)
	})
}

func TestOneBrokenSectionHidesNoOther(t *testing.T) {
	sections, err := Sections([]byte("a: [\n\n# about b\nb: 1\nc: {\n"), Map, func([]byte) bool { return false })
	if err != nil || len(sections) != 3 {
		t.Fatal(sections, err)
	}
	if sections[0].Parse().Err == nil || sections[2].Parse().Err == nil || sections[2].Parse().Err.Line != 5 {
		t.Errorf("errors: %v, %v", sections[0].Parse().Err, sections[2].Parse().Err)
	}
	if b := sections[1]; string(b.Text) != "# about b\nb: 1\n" || b.Parse().Value.Line != 4 {
		t.Errorf("b is %q, with its value on line %d", b.Text, b.Parse().Value.Line)
	}
}

func TestACopyOfASectionParsesToTheSameEntry(t *testing.T) {
	// The anchor makes the second file one piece, whose sections cannot be parsed alone.
	for _, src := range []string{"a: 1\n\n# about b\nb:\n  x: [2]\n", "a: &k [2]\n\n# about b\nb:\n  x: *k\n"} {
		sections, err := Sections([]byte(src), Map, func([]byte) bool { return false })
		want := []sectionSummary{{4, "b", map[string]any{"x": []any{int64(2)}}}}
		if diff := cmp.Diff(want, summarise([]*Section{sections[1].Copy()}, err)); diff != "" {
			t.Errorf("%q:\n%s", src, diff)
		}
	}
}

func FuzzSections(f *testing.F) {
	f.Add([]byte("# c\na:\n  x: 1\nb: [1]\n"), true)
	f.Add([]byte("- a: 1\n\n- \"b\"\n"), false)
	f.Fuzz(func(t *testing.T, src []byte, mapping bool) {
		agree(t, []byte(strings.ToValidUTF8(string(src), "")), map[bool]Kind{true: Map, false: List}[mapping])
	})
}
