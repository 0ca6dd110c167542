package changelog

import (
	"testing"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/yamldoc"
)

func TestAnEntryOfTheUsualFormParses(t *testing.T) {
	if !hasUsualForm(trimBlank([]byte(entry(1)))) {
		t.Fatal("the plainest entry is not of the usual form")
	}
	// Each slip is tried at every place.
	for _, slip := range []string{" ", "\t", "\n", "\r", `"`, `\`, ":", ": ", " #", "- ", "*", "&", "[", "=", "\x1b", "\u0085", "\u2028", "\uffff", "\xff", "\n    - a", "\n  b:", "\n  c: d"} {
		for at := range entry(1) {
			body := trimBlank([]byte(entry(1)[:at] + slip + entry(1)[at:]))
			if _, err := yamldoc.Parse(body); err != nil && hasUsualForm(body) {
				t.Errorf("%q: %v", body, err)
			}
		}
	}
}
