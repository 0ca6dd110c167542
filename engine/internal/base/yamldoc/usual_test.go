package yamldoc

import (
	"testing"
)

var usualTexts = []string{`# 说明
dsr1-fp8-h200-sglang:
  image: nvcr.io#nvidia/release:1.3.0rc2 # pinned
  scenarios:
    fixed-seq-len:
    - isl: 8192
      search-space:
        - { tp: 8, conc-list: [4, 8], router: {name: 'a b', version: "1.0"}, recipe: 8k1k.yaml }

        - prefill: # first
            settings:
            - "A=1"
      osl: 0.5
  multinode: false
`, `- config-keys:
    - dsr1-*
  description:
    - "Update it: now"
  pr-link: https://example.com/pull/1
`}

func TestATextOfTheUsualFormParses(t *testing.T) {
	slips := []string{
		" ", "  ", "\t", "\n", "\r", `"`, "'", `\`, ":", ": ", " #", "#", "- ", "-", "*", "&", "[", "]", "{", "}", ",", "?", "=", "<<", "!", "%", "|", "@",
		"\x1b", "\u0085", "\u2028", "\ufeff", "\uffff", "\xff", "2026-13-45", "0x_", "\n    - a", "\n  b:", "\n  c: d", "\n- e: f", "\n---",
	}
	for _, text := range usualTexts {
		if !HasUsualForm([]byte(text)) {
			t.Fatalf("this is not of the usual form:\n%s", text)
		}
		for at := range len(text) {
			parsesIfUsual(t, text[:at]+text[at+1:])
			for _, slip := range slips {
				parsesIfUsual(t, text[:at]+slip+text[at:])
			}
		}
	}
}

func FuzzUsualForm(f *testing.F) {
	for _, text := range usualTexts {
		f.Add(text)
	}
	f.Fuzz(parsesIfUsual)
}

func parsesIfUsual(t *testing.T, text string) {
	if !HasUsualForm([]byte(text)) {
		return
	}
	if _, err := Parse([]byte(text)); err != nil {
		t.Errorf("%q: %v", text, err)
	}
}
