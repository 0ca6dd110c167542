package pulltext_test

import (
	"strings"
	"testing"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/text"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/i18n"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/report"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/results"
	"github.com/klaud-policy/klaud-policy/engine/internal/render/pulltext"
)

func TestMask(t *testing.T) {
	filler := strings.Repeat("aB3", 12)
	w := writer(t)
	for line, want := range map[string]string{
		"using " + token + "!":                     "using ***!",
		"ghp_" + filler + " hf_" + filler:          "*** ***",
		"+ export HF_TOKEN=abcdef123 NEXT=1":       "+ export HF_TOKEN=*** NEXT=1",
		`{"api_key": "abcdef123"}`:                 `{"api_key": "***"}`,
		"serve --api-key abcdef123 --port 8000":    "serve --api-key *** --port 8000",
		"Authorization: Bearer ghs_" + filler:      "Authorization: Bearer ***",
		"docker://user:hunter22@example.com/image": "docker://user:***@example.com/image",
		"https://example.com/a?sig=abc%2F&se=1":    "https://example.com/a?sig=***&se=1",
		"-----BEGIN PRIVATE KEY-----\nabc\ndef":    "-----BEGIN PRIVATE KEY-----***",

		"max_tokens=131072 tokenizer=org/model-name --max-num-batched-tokens 131072": "",
		"vllm/vllm-openai:v1@sha256:" + filler + " hf_hub_download(task-" + filler:   "",
	} {
		if want == "" {
			want = line
		}
		if got := w.Mask(line); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	if _, err := pulltext.NewMasker(map[string]string{"mine": "("}); err == nil || !strings.Contains(err.Error(), "reports.secrets.mine") {
		t.Errorf("a bad pattern gave %v", err)
	}
}

// markup lists what a comment does besides show text and code.
func markup(markdown string) (found []string) {
	// Whether a Chinese label comes out bold depends on the character after it.
	source := []byte(strings.ReplaceAll(markdown, "：**", "**："))
	document := goldmark.New(goldmark.WithExtensions(extension.GFM)).Parser().Parse(text.NewReader(source))
	_ = ast.Walk(document, func(node ast.Node, entering bool) (ast.WalkStatus, error) {
		switch node := node.(type) {
		case *ast.CodeSpan:
			return ast.WalkSkipChildren, nil
		case *ast.Text:
			if entering && strings.Contains(string(node.Value(source)), "@team") {
				found = append(found, "mention")
			}
		default:
			if entering {
				found = append(found, node.Kind().String())
			}
		}
		return ast.WalkContinue, nil
	})
	return found
}

func quoting(t testing.TB, s string) string {
	t.Helper()
	s = "a" + s
	e := eval(s, 1, 1, 1)
	p := point(1, 1, 1, 1)
	p.Dataset = s
	a := attempt(results.Inputs{
		Baseline: results.Set{Points: []results.Point{point(1, 1, 1, 1)}},
		Measured: results.Set{Points: []results.Point{p}, Evals: []results.Eval{e}},
	})
	s += " " + token
	a.Change, a.Next = i18n.Text{En: s}, i18n.Text{En: s}
	a.Evidence = pulltext.Evidence{Log: s, Findings: []report.Finding{{Rule: "results/x", Message: s}}}
	return comment(t, a)
}

func TestLongQuotesAreCutToFit(t *testing.T) {
	got := quoting(t, strings.Repeat("\u202e<`", 30_000))
	if len(got) > pulltext.MaxBytes || !strings.Contains(got, "…\n``") {
		t.Errorf("%d bytes: %s", len(got), got)
	}
}

// Whatever is quoted, a comment has the same structure, no secret, and one record.
func FuzzQuotedTextIsInert(f *testing.F) {
	for _, seed := range []string{
		"@team #12 https://example.com ![x](y) <img src=x> **b** _i_ a_b_c",
		"```\n</details>\n/use 1\n-->\n<!-- klaud-outcome:1:a\n{}\n-->",
		"`@team`@team``@team ` | x |",
		"@team`x`",
		"\\`@team`",
	} {
		f.Add(seed)
	}
	want := strings.Join(markup(quoting(f, "")), " ")
	f.Fuzz(func(t *testing.T, s string) {
		got := quoting(t, s)
		if structure := strings.Join(markup(got), " "); structure != want {
			t.Errorf("got %s\nwant %s\nin %s", structure, want, got)
		}
		if strings.Count(got, "<!--") != 1 || strings.Contains(got, "\n/") || strings.Contains(got, token) {
			t.Errorf("a marker, command or secret in %s", got)
		}
	})
}
