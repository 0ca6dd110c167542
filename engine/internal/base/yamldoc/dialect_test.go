package yamldoc

import (
	"encoding/json"
	"strings"
	"testing"
)

// pyYAML holds what safe_load of PyYAML 6.0.3 makes of a text: its data as JSON or, after a "!",
// the cause that we give for refusing it too. Most rows are ones where yaml.v3 alone differs.
var pyYAML = [][2]string{
	// Escapes.
	{`"Don\'t"`, `!escape`},
	{`"a\\'b"`, `"a\\'b"`},
	{`'a\'`, `"a\\"`},
	{`a "b\'c"`, `"a \"b\\'c\""`},
	{"a: |\n  \"\\'\\/\"\n", `{"a":"\"\\'\\/\"\n"}`},
	{"a: b\n  \"\\'\"\n", `{"a":"b \"\\'\""}`},
	{"a: 1 # \"\\'\n", `{"a":1}`},
	{`["a\/b", "a\\/b", 'a\/b', a\/b]`, `["a/b","a\\/b","a\\/b","a\\/b"]`},
	{`"\ud83d\ude00"`, `"😀"`},
	{`"\d"`, `!quote`},
	// Colons in brackets.
	{`{conc-list:[4,8]}`, `{"conc-list":[4,8]}`},
	{`{a:{b: 1}}`, `{"a":{"b":1}}`},
	{`{tp:, ep:}`, `{"ep":null,"tp":null}`},
	{`[a:]`, `[{"a":null}]`},
	{`{a:1}`, `{"a:1":null}`},
	{`a: b:[1]`, `{"a":"b:[1]"}`},
	{`[?]]`, `!bracket`},
	// Tags.
	{`!!int abc`, `!tag-value`},
	{`!!int 1.5`, `!tag-value`},
	{`!!bool 1`, `!tag-value`},
	{`!!float x`, `!tag-value`},
	{`!!str [a]`, `!tag-value`},
	{`!!seq a`, `!tag-value`},
	{`!!seq {a: 1}`, `!tag-value`},
	{`[!!int "0o10", !!float 1e3, !!bool yEs, !!null x, ! 8]`, `[8,1000,true,null,8]`},
	// Unquoted values that look like another type.
	{`a: =`, `!reserved`},
	{`- <<`, `!reserved`},
	{`=: "="`, `{"=":"="}`},
	{`a: 2026-02-30`, `!reserved`},
	{`2026-01-01 24:00:00`, `!reserved`},
	{`0x_`, `!reserved`},
	{`0x10000000000000000`, `18446744073709552000`},
	// Block text.
	{"a: |#note\n  b\n", `!block-header`},
	{"a: >- #note\n  b\n", `{"a":"b"}`},
	{"a:\n  - |\n    \tb\n", `{"a":["\tb\n"]}`},
	// Tabs.
	{"a: |\t\n  b\n", `!tab`},
	{"a: b\tc\n", `!tab`},
	{"[a,\tb]", `!tab`},
	{"a: 1\n\t\nb: 2\n", `!tab`},
	{"a: \"b\n\tc\"\n", `{"a":"b c"}`},
	// Merge keys and anchors.
	{`{<<: {a: 1}, <<: {a: 2}}`, `{"a":2}`},
	{`{<<: [{a: 1}, {a: 2}]}`, `{"a":1}`},
	{"a: ! &x 1\nb: ! &x 2\n", `!anchor-redefined`},
	// Directives.
	{"%YAML 1.2\n---\na: yes\n", `{"a":true}`},
	{"%YAML 1.1#c\n---\na: 1\n", `!directive`},
	{"%YAML 2.0\n---\na: 1\n", `!directive`},
	{"%OTHER x\n---\na: 1\n", `{"a":1}`},
	{"%OTHER x\na: 1\n", `!syntax`},
	// Characters, and the longest key.
	{"# \x1b[0m\n\na: 1\n", `!control`},
	{"a: b\x7f\n", `!control`},
	{"a: b\u0085  c\n", `{"a":"b c"}`},
	{strings.Repeat("k", 1024) + ": 1", `{"` + strings.Repeat("k", 1024) + `":1}`},
	{strings.Repeat("k", 1025) + ": 1", `!syntax`},
}

func outcome(document *Document, err *Error) string {
	if err != nil {
		return "!" + err.Cause
	}
	text, _ := json.Marshal(document.Root.Data())
	return string(text)
}

func TestTextIsReadAsPyYAMLReadsIt(t *testing.T) {
	for _, row := range pyYAML {
		if got := outcome(Parse([]byte(row[0]))); got != row[1] {
			t.Errorf("%.60q: got %.60s, want %.60s", row[0], got, row[1])
		}
		agree(t, []byte(row[0]), Map)
		agree(t, []byte(row[0]), List)
	}
}

func TestRespellingMovesNoPosition(t *testing.T) {
	document, err := Parse([]byte("a: 1\nb: {é:[\"\\/\\/\", x], c:{d: y}}\ne: z\n"))
	if err != nil {
		t.Fatal(err)
	}
	for path, want := range map[string][2]int{"b é": {2, 7}, "b é 0": {2, 8}, "b é 1": {2, 16}, "b c d": {2, 26}, "e": {3, 4}} {
		if node := document.Root.Get(strings.Fields(path)...); [2]int{node.Line, node.Column} != want {
			t.Errorf("%s is at %d:%d, want %v", path, node.Line, node.Column, want)
		}
	}
	if _, err := Parse([]byte("a: 1\nb: \"é\\/\\'\"\n")); err == nil || err.Line != 2 || err.Column != 8 {
		t.Errorf("got %+v", err)
	}
}

func TestOurOwnFilesNeedNotSuitPyYAML(t *testing.T) {
	for text, want := range map[string]string{
		`a: "Don\'t"`:                 `{"a":"Don't"}`,
		`a: "b\/c"`:                   `{"a":"b/c"}`,
		"a: =\nb: 2026-02-30":         `{"a":"=","b":"2026-02-30"}`,
		"a: !!int abc":                `{"a":"abc"}`,
		"a: |#note\n  b":              `{"a":"b"}`,
		"a: [b:, c]":                  `{"a":["b:","c"]}`,
		"a: {<<: {b: 1}, <<: {b: 2}}": `{"a":{"b":1}}`,
	} {
		if got := outcome(ParseEither([]byte(text))); got != want {
			t.Errorf("%q: got %s, want %s", text, got, want)
		}
	}
}

func BenchmarkParse(b *testing.B) {
	src := []byte(strings.Repeat("- config-keys:\n    - dsr1-fp8-h200-sglang\n  description:\n    - \"Update the image, and measure every point again.\"\n  rows: [{tp: 8, ep: 1}]\n\n", 100))
	b.Run("whole", func(b *testing.B) {
		for b.Loop() {
			_, _ = Parse(src)
		}
	})
	b.Run("translation alone", func(b *testing.B) {
		for b.Loop() {
			translate(src)
		}
	})
}
