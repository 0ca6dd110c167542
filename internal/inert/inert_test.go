package inert

import (
	"bytes"
	"regexp"
	"strings"
	"testing"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/renderer/html"
	"pgregory.net/rapid"
)

func TestTerminal(t *testing.T) {
	for text, want := range map[string]string{
		"plain 中文": "plain 中文", "\x1b[2Jx": `\x1b[2Jx`, "a\n::error::b": `a\n::error::b`, "  ::stop-commands::x": "  : :stop-commands::x",
		"a ##[error]b": "a ## [error]b", "a\u202eb": `a\u202eb`,
	} {
		if got := Terminal(text); got != want {
			t.Errorf("%q became %q, want %q", text, got, want)
		}
	}
}

func TestMarkdownKeepsLinksCopyable(t *testing.T) {
	if got, want := Markdown("ask @team, see https://example.com/pull/1."), "ask `@team`, see `https://example.com/pull/1`."; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

var hostile = rapid.Map(rapid.SliceOfN(rapid.SampledFrom([]string{
	"a", " ", "\n", "\r", "`", "```", "~~~", "*", "_", "~", "\\", "|", "#", "#1", "@a", "- ", "1. ", "> ", "---", "<b>", "<!--", "-->",
	"[a](b)", "![", "&lt;", "http://a.b", "www.a.b", "a@b.co", ":tada:", "</details>", "    ", "/use 1",
}), 0, 8), func(parts []string) string { return strings.Join(parts, "") })

func TestNothingRendersAsMoreThanText(t *testing.T) {
	converter := goldmark.New(goldmark.WithExtensions(extension.GFM), goldmark.WithRendererOptions(html.WithUnsafe()))
	code := regexp.MustCompile(`(?s)<code[^>]*>[^<]*</code>`)
	active := regexp.MustCompile(`<|@\w|#\d`)
	rapid.Check(t, func(t *rapid.T) {
		text := hostile.Draw(t, "text")
		for _, markdown := range []string{Markdown(text), "x " + Code(text), Block(text)} {
			var rendered bytes.Buffer
			if err := converter.Convert([]byte(markdown+"\n\nend"), &rendered); err != nil {
				t.Fatal(err)
			}
			rest := strings.NewReplacer("<p>", "", "</p>", "", "<pre>", "", "</pre>", "").Replace(code.ReplaceAllString(rendered.String(), " "))
			if active.MatchString(rest) || !strings.HasSuffix(rest, "end\n") || strings.Contains(markdown, "<!--") {
				t.Fatalf("%q renders as %q", markdown, rendered.String())
			}
		}
	})
}
