package yamldoc

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestScalarsAreReadAsPyYAMLReadsThem(t *testing.T) {
	for text, want := range map[string]any{
		"yes": true, "Off": false, "y": "y", "~": nil, `"yes"`: "yes", "!!str 8": "8",
		"1e5": "1e5", "1234e56": "1234e56", "0o10": "0o10", "08": "08", "1.5e+3": 1500.0,
		"010": int64(8), "0x8": int64(8), "1_6": int64(16), "0b11": int64(3), "-0": int64(0), "+4": int64(4),
		"4:00:00": int64(14400), "04:00:00": "04:00:00", "1:30.5": 90.5,
		"1.2": 1.2, ".5": 0.5, "0.3.14": "0.3.14", "1234567": int64(1234567), "99999999999999999999": 1e20,
	} {
		document, err := Parse([]byte("a: " + text))
		if err != nil {
			t.Fatalf("%s: %v", text, err)
		}
		if got := document.Root.Get("a").Scalar; got != want {
			t.Errorf("%s is %#v, want %#v", text, got, want)
		}
	}
	if document, _ := Parse([]byte("2026-01-01")); document.Root.Kind != Date {
		t.Errorf("a date is read as %s", document.Root.Kind)
	}
}

func TestOwnKeysWinOverMergedOnes(t *testing.T) {
	document, err := Parse([]byte("a: &a {x: 1, y: 1}\nb: &b {y: 2, z: 2}\nc: {x: 3, <<: [*a, *b]}\n"))
	if err != nil {
		t.Fatal(err)
	}
	want := map[string]any{"x": int64(3), "y": int64(1), "z": int64(2)}
	if diff := cmp.Diff(want, document.Root.Get("c").Data()); diff != "" || len(document.Duplicates) > 0 {
		t.Errorf("%s, duplicates %v", diff, document.Duplicates)
	}
}

func TestTheLastDuplicateWinsAndIsReported(t *testing.T) {
	document, _ := Parse([]byte("a: 1\nb: 2\na: 3\n"))
	want := []*Error{{Cause: "duplicate-key", Line: 3, Column: 1, Detail: "a", FirstLine: 1}}
	if diff := cmp.Diff(want, document.Duplicates); diff != "" || document.Root.Get("a").Text != "3" {
		t.Error(diff, document.Root.Data())
	}
}

func aliasBomb() string {
	text := "a0: &a0 [x, x, x, x, x, x, x, x, x, x]\n"
	for i := 1; i < 12; i++ {
		text += fmt.Sprintf("a%d: &a%d [%s]\n", i, i, strings.Repeat(fmt.Sprintf("*a%d, ", i-1), 10))
	}
	return text
}

func TestErrorsNameTheirCauseAndLine(t *testing.T) {
	for _, c := range []struct {
		text, cause string
		line        int
	}{
		{"a:\n  b: 1\n  c: 2\n  d: 3\n e: 4\nf: 5\n", "syntax", 5},
		{"a: 1\nb: c: d\n", "syntax", 2},
		{"a: 1\nb: \"open\nc: 2\nd: \"x\"\n", "quote", 2},
		{"a: 1\nb: \"open\nc: 2\n", "quote", 2},
		{"a: 1\nb: {x: 1, y: 2\nc: 2\n", "bracket", 2},
		{"a:\n  - *-fp8\n", "alias", 2},
		{"a:\n\tb: 1\n", "tab", 2},
		{"a: \"\t\" # \t\nb:\t1\n", "tab", 2},
		{"a: 1\nb: 2\t\n", "tab", 2},
		{"a: 1\n---\n", "second-document", 2},
		{"a: &x 1\nb: &x 2\n", "anchor-redefined", 2},
		{"a: &x [*x]\n", "alias-expansion", 1},
		{aliasBomb(), "alias-expansion", 5},
		{strings.Repeat("[", 100) + strings.Repeat("]", 100), "too-deep", 1},
		{strings.Repeat("[", 100_000), "too-deep", 1},
		{"a: !!python/object x\n", "tag", 1},
		{"a: {{b}}\n", "complex-key", 1},
		{"a: {<<: 1}\n", "merge", 1},
		{"a: 1\n<<<<<<< HEAD\nb: 1\n=======\nb: 2\n>>>>>>> main\n", "conflict", 2},
		{"a:\n  b:\u00a01\n  c: 2\n", "lookalike", 2},
		{"a: 1\nb\uff1a2\nc: 3\n", "lookalike", 2},
		{"```yaml\na: 1\n```\n", "code-fence", 1},
		{"a: 1\nb: \x01\n", "control", 2},
	} {
		if _, err := Parse([]byte(c.text)); err == nil || err.Cause != c.cause || err.Line != c.line {
			t.Errorf("%.60q: got %v, want %s on line %d", c.text, err, c.cause, c.line)
		}
	}
}

func TestTabsInTextAreAllowed(t *testing.T) {
	if _, err := Parse([]byte("---\na: \"x\ty\" #\tnote\nb: |\n  x\ty\n")); err != nil {
		t.Error(err)
	}
}

func TestJSONKeepsItsOwnMeaningAndPositions(t *testing.T) {
	document, err := ParseEither([]byte("{\n\t\"a\": [1e-05, \"\\ud83d\\ude00\\/\", null, true],\n\t\"b\": 7\n}"))
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff([]any{1e-05, "😀/", nil, true}, document.Root.Get("a").Data()); diff != "" {
		t.Error(diff)
	}
	if b := document.Root.Get("b"); b.Line != 3 || b.Column != 7 {
		t.Errorf("b is at %d:%d", b.Line, b.Column)
	}
	if _, err := ParseEither([]byte("{\n\"a\": 1\n\"b\": 2}")); err == nil || err.Cause != "json" || err.Line != 3 {
		t.Errorf("got %v", err)
	}
}

func TestFix(t *testing.T) {
	for text, want := range map[string]string{
		"a:\n\tb:\t1\n\tc: \"\t\"\n":     "a:\n  b: 1\n  c: \"\t\"\n",
		"a:\n  - b\n\t- c\n":             "a:\n  - b\n  - c\n",
		"a:\n    b: 1\n\tc: 2\n":         "a:\n    b: 1\n    c: 2\n",
		"a: |\n  b\n  \tc\nd:\n\te: 1\n": "a: |\n  b\n  \tc\nd:\n  e: 1\n",
		// The tab could put c in a or in b.
		"a:\n  b:\n    x: 1\n\tc: 2\n":         "a:\n  b:\n    x: 1\n\tc: 2\n",
		"a:\n\tz: 0\n  b:\n    x: 1\n\tc: 2\n": "a:\n\tz: 0\n  b:\n    x: 1\n\tc: 2\n",
		"a: 1\n---\n":                          "a: 1\n",
		"a: 1\n---\nb: 2\n":                    "a: 1\n---\nb: 2\n",
		"a:\n\tb: [\n":                         "a:\n\tb: [\n",
	} {
		if got := string(Fix([]byte(text))); got != want {
			t.Errorf("%q became %q, want %q", text, got, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{"a: &x {b: [1, 'é']}\nc: *x\n", "- a: |\n   t\n- \"q\"\n", "a:\t1", `{"a": [1e5]}`, "a: !!str &y\n  # c\n  z\n"} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, src []byte) {
		Fix(src)
		document, err := ParseEither(src)
		if err != nil {
			if err.Line < 1 || err.Column < 1 {
				t.Fatalf("%v has no place", err)
			}
			return
		}
		for _, field := range document.Root.Fields {
			Extent(src, field.Value)
			if start, end, ok := Span(src, field.Value); ok && string(src[start:end]) != field.Value.Text {
				t.Fatalf("the span of %q holds %q", field.Value.Text, src[start:end])
			}
		}
	})
}
