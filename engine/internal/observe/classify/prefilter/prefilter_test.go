package prefilter_test

import (
	"regexp"
	"regexp/syntax"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/klaud-policy/klaud-policy/engine/internal/observe/classify/prefilter"
)

func TestLiterals(t *testing.T) {
	for pattern, want := range map[string][]string{
		`out of memory`:             {"out of memory"},
		`(?:cuda|hip) error`:        {"cuda error", "hip error"},
		`a.*longest part\d+tail`:    {"longest part"},
		`^status 50[23]\b`:          {"status 502", "status 503"},
		`time-?out`:                 {"timeout", "time-out"},
		`(?:again ){2,}x`:           {"again "},
		`(?:optional part)*`:        {""},
		`fixed text|\w+`:            {"fixed text", ""},
		`显存不足`:                      {"显存不足"},
		`mémoire insuffisante`:      {"moire insuffisante"},
		`[^\x00-\x{10FFFF}]nothing`: {"nothing"},
	} {
		parsed, err := syntax.Parse(pattern, syntax.Perl)
		if err != nil {
			t.Fatal(err)
		}
		if diff := cmp.Diff(want, prefilter.Literals(parsed)); diff != "" {
			t.Errorf("%s (-want +got):\n%s", pattern, diff)
		}
	}
}

func TestFindReportsEveryAlignmentAndNothingElse(t *testing.T) {
	filter := prefilter.New([][]string{{"segfault"}, {"no"}, {"timed out", "timeout"}})
	if !slices.Equal(filter.Unfiltered, []int{1}) {
		t.Errorf("Unfiltered = %v, want the pattern with a two-letter literal", filter.Unfiltered)
	}
	for pad := range 8 {
		hits := filter.Find([]byte(strings.Repeat(".", pad)+"segfaul TIMEOUT"), nil)
		if len(hits) != 1 || hits[0].Pattern != 2 || hits[0].Position < pad+8 {
			t.Errorf("after %d bytes: hits = %v, want one inside TIMEOUT", pad, hits)
		}
	}
}

// checkSound fails if a pattern matches a text that the filter would skip.
func checkSound(t rapid.TB, pattern, text string) {
	parsed, err := syntax.Parse(pattern, syntax.Perl|syntax.FoldCase)
	// The caller replaces these two runes, which fold to ASCII letters.
	if err != nil || strings.ContainsAny(text, "\u212a\u017f") || !regexp.MustCompile("(?i)"+pattern).MatchString(text) {
		return
	}
	literals := prefilter.Literals(parsed)
	filter := prefilter.New([][]string{literals})
	if len(filter.Unfiltered) == 0 && len(filter.Find([]byte(text), nil)) == 0 {
		t.Fatalf("%q matches %q, which holds none of %q", pattern, text, literals)
	}
}

func TestFilterNeverHidesAMatch(t *testing.T) {
	word := rapid.StringMatching(`[abKsé内 :]{1,7}`)
	part := rapid.Custom(func(t *rapid.T) string {
		shape := rapid.SampledFrom([]string{
			"X", "X", "(?:X|Y)", "(X)?", "(?:X)+", "(?:X)*", "(?:X){0,2}", "(?:X|Y){2}", "[1-3]", ".", "(?-i:X)", "X|Y",
		}).Draw(t, "shape")
		return strings.NewReplacer("X", word.Draw(t, "x"), "Y", word.Draw(t, "y")).Replace(shape)
	})
	rapid.Check(t, func(t *rapid.T) {
		for range 10 {
			pattern := strings.Join(rapid.SliceOfN(part, 1, 6).Draw(t, "parts"), "")
			checkSound(t, pattern, word.Draw(t, "before")+rapid.StringMatching("(?i)"+pattern).Draw(t, "match"))
		}
	})
}

func FuzzFilter(f *testing.F) {
	f.Add(`(?:cuda|hip) out of memory`, "xx HIP Out Of Memory")
	f.Add(`bad \x{FFFD} byte here`, "bad \xff byte here")
	f.Add(`écrit en échec`, "ÉCRIT EN ÉCHEC")
	f.Fuzz(func(t *testing.T, pattern, text string) { checkSound(t, pattern, text) })
}
