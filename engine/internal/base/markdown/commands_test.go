package markdown_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/markdown"
)

func TestArguments(t *testing.T) {
	for body, want := range map[string]string{
		"/klaud waive a/b it is fine":                        "[[a/b it is fine]]",
		"Seen.\r\n/klaud  waive a/b x\r\n/klaud waive c/* y": "[[a/b x] [c/* y]]",
		"/klaud waive":                        "[[]]",
		"/klaud waive a/b see `this`":         "[[a/b see `this`]]",
		"/klaud waiver a/b x":                 "[]",
		"try /klaud waive a/b x":              "[]",
		"> /klaud waive a/b x":                "[]",
		"> quoted\n/klaud waive a/b x":        "[]",
		"```\n/klaud waive a/b x\n```":        "[]",
		"    /klaud waive a/b x":              "[]",
		"<!--\n/klaud waive a/b x\n-->":       "[]",
		"Fine <!--\n/klaud waive a/b x\n-->":  "[]",
		"Write `this:\n/klaud waive a/b x\n`": "[]",
	} {
		if got := fmt.Sprint(markdown.CommandArguments(body, "/klaud waive")); got != want {
			t.Errorf("%q gave %s, want %s", body, got, want)
		}
	}
}

func FuzzAQuotedCommentGivesNoCommand(f *testing.F) {
	f.Add("/use 1\n\n```\n/use 2")
	f.Fuzz(func(t *testing.T, body string) {
		markdown.CommandArguments(body, "/use")
		if found := markdown.CommandArguments("> "+strings.ReplaceAll(body, "\n", "\n> "), "/use"); found != nil {
			t.Errorf("found %q", found)
		}
	})
}
