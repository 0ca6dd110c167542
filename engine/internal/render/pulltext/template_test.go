package pulltext_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/renderer/html"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/testkit"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/i18n"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/ledger"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/snapshot"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
	"github.com/klaud-policy/klaud-policy/engine/internal/render/pulltext"
)

func overlaid(path, content string) *pulltext.Writer {
	p := testkit.Must(policy.LoadFiles([]policy.File{{Path: path, Name: path, Data: []byte(content), Overlay: true}}))
	return testkit.Must(pulltext.New(p, "https://github.com/o/r"))
}

func TestTheExampleTemplate(t *testing.T) {
	w := testkit.Must(pulltext.New(testkit.Must(policy.Load(policy.At("../../../../examples/overlays/report-template"))), ""))
	message := i18n.Text{En: "Ask @team.", Zh: "变慢了。"}
	rendersAs(t, w.Notice("blocked", message, pulltext.Evidence{}), `**blocked** · Ask '@team'.

Compare the curves on the dashboard before you waive this.

<details>
<summary>中文</summary>

**blocked** · 变慢了。

豁免之前，请先在仪表板上对比曲线。

</details>`)
	if got := w.Notice("escalated", message, pulltext.Evidence{}); strings.Contains(got, "waive") {
		t.Errorf("advice for an escalation: %s", got)
	}
}

func TestAnOverlaysTextsReachTheTemplates(t *testing.T) {
	w := overlaid("texts.yaml", `
reports.notice: {en: "{message} ({status})", zh: "{message}（{status}）"}
reports.notice.next: {en: Fix it., zh: 请修复。}
reports.bilingual: {en: "{english}\n\n{chinese}", zh: "{english}\n\n{chinese}"}
lifecycle.ledger: {en: "Done:\n{rows}", zh: 已完成}
`)
	rendersAs(t, w.Notice("blocked", i18n.Text{En: "Slow", Zh: "慢"}, pulltext.Evidence{}), "Slow (blocked)\n\nFix it.\n\n慢（blocked）\n\n请修复。")
	l := ledger.Ledger{Records: []snapshot.Record{{Action: "sync", Rule: "r", Head: "abc", Refused: "push", Message: "a|@team"}}}
	rendersAs(t, testkit.Must(w.Ledger(l)), "Done:\n| 0001-01-01 00:00 | sync | r | abc | push ✗ a\\|'@team' |\n\n已完成")
}

func TestATemplateThatIsTooLongGivesWayAndSaysSo(t *testing.T) {
	w := overlaid("reports/notice.tmpl", strings.Repeat("{{.message}} ", 40))
	got := w.Notice("blocked", i18n.Text{En: strings.Repeat("long ", 400)}, pulltext.Evidence{})
	if len(got) > pulltext.MaxBytes || !strings.HasPrefix(got, "**blocked**") || !strings.Contains(got, "the built-in ones were") {
		t.Errorf("%d bytes: %.200s", len(got), got)
	}
}

var (
	codeElement = regexp.MustCompile(`(?s)<code[^>]*>.*?</code>`)
	mention     = regexp.MustCompile(`@team|#12`)
	liveHTML    = regexp.MustCompile(`(?:href|src)="(?:https?:)?//(?:www\.)?evil|<img src=x`)
	command     = regexp.MustCompile(`(?m)^\s*/use`)
)

func TestNoTemplateMakesQuotedTextLive(t *testing.T) {
	contexts := []string{
		"X", "XX", "X X", "`X`", "` X `", "``X``", "a ` X", "`a`X", "\\`a` X `", "```\nX\n```", "```\n\nX\n\n```", "~~~\nX\n~~~", "````\nX",
		"```\na\n```\n\nX", "<div>\n```\n\n```\n\nX", "    X", "- X", "> X", "# X", "a X b", "@X", "#X", "/X", "Xteam", "\\X", "&X",
		"[a](X)", "[a]( X )", "[a]X", "[a](https://X)", "![a](X)", "[a]: X\n\n[a]", "[a]:\nX\n\n[a]", "https://X", "www.X", "<X>",
		`<a href="X">a</a>`, "<div>X</div>", "<details>\nX", "- <div>\n  X", "<pre>\n\nX", "<summary>\nX\n</summary>", "| a |\n| - |\n| X |",
		"a | b\n- | -\nX", "<!X", `{{"<!"}}{{"--"}} X -->`, "a\n{{- \"\" -}}\nX", "{{print \"@\"}}X",
	}
	texts := []string{
		"@team", "a `@team` b", "team", "12", "@", "use 1", "/use 1", "a\n/use 1", "#12", "evil.example", "//evil.example", "(//evil.example)",
		"https://evil.example", "`a|@team`", "`` @team ``", "```\n@team\n```", "~~~\n@team", "-- klaud-outcome:1:a -->",
		"<!-- klaud-outcome:1:a\n{}\n-->", "<img src=x>", "`<img src=x>`", "`</div></pre><img src=x>`", "\ue0000\ue001 @team",
	}
	markdown := goldmark.New(goldmark.WithExtensions(extension.GFM), goldmark.WithRendererOptions(html.WithUnsafe()))
	// One template holds every context, and the status picks one.
	var source strings.Builder
	status := func(i int) string { return fmt.Sprintf("%c%c", 'a'+i/26, 'a'+i%26) }
	source.WriteString("{{$x := or .message .evidence}}")
	for i, context := range contexts {
		fmt.Fprintf(&source, "{{if eq .status %q}}%s{{end}}", status(i), strings.ReplaceAll(context, "X", "{{$x}}"))
	}
	w := overlaid("reports/notice.tmpl", source.String())
	for i, context := range contexts {
		for _, text := range texts {
			for _, got := range []string{
				w.Notice(status(i), i18n.Text{En: text}, pulltext.Evidence{}),
				w.Notice(status(i), i18n.Text{}, pulltext.Evidence{Log: text}),
			} {
				var page strings.Builder
				if err := markdown.Convert([]byte(got), &page); err != nil {
					t.Fatal(err)
				}
				shown := codeElement.ReplaceAllString(page.String(), " ")
				live := []bool{mention.MatchString(shown), liveHTML.MatchString(shown), command.MatchString(got), strings.Contains(got, "<!--")}
				if slices.Contains(live, true) || strings.Contains(got, "built-in") {
					t.Errorf("%q in %q is live %v: %q", text, context, live, got)
				}
			}
		}
	}
}
