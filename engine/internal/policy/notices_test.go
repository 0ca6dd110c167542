package policy

import (
	"testing"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/testkit"
)

func TestAMistakeInANoticeStopsItFromLoading(t *testing.T) {
	for rules, want := range map[string]string{
		`effects contains {"label": "x"} if input.conversation.reviws`:            `did you mean "reviews"`,
		`effects contains {"label": "x"} if input.conversation.state == "opened"`: `is never "opened"`,
		`effects contains {"lable": "x"}`:                                         `did you mean "label"`,
		`effect contains {"label": "x"}`:                                          `did you mean "effects"`,
		`effects contains {"comment": "x", "template": "remnder"}`:                `did you mean "reminder"`,
		`effects contains {"label": "x"} if input.contents["a"]`:                  "reads",
	} {
		_, err := LoadFiles([]File{{Path: "own.rego", Name: "own.rego", Overlay: true, Data: []byte("package klaud.notices.own\n" + rules)}})
		if err == nil {
			t.Fatalf("%s loads", rules)
		}
		testkit.Contains(t, err.Error(), want)
	}
	_, err := LoadFiles([]File{{Path: "notices/own.tmpl", Name: "notices/own.tmpl", Overlay: true, Data: []byte("\n{{if}}")}})
	if err == nil {
		t.Fatal("a template that does not parse loads")
	}
	testkit.Contains(t, err.Error(), "notices/own.tmpl:2")
}
