package pulltext_test

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/conversation"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/i18n"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/record"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/report"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/results"
	"github.com/klaud-policy/klaud-policy/engine/internal/render/pulltext"
)

var hidden = regexp.MustCompile(`(?s)<!--.*?-->\n?`)

// visible drops the records, and shows two trailing spaces as ⏎.
func visible(markdown string) string {
	return strings.TrimSpace(strings.ReplaceAll(hidden.ReplaceAllString(markdown, ""), "  \n", "⏎\n"))
}

// equal takes a want that writes ' for a backquote.
func rendersAs(t *testing.T, markdown, want string) {
	t.Helper()
	if diff := cmp.Diff(strings.ReplaceAll(want, "'", "`"), visible(markdown)); diff != "" {
		t.Error(diff)
	}
}

func TestBody(t *testing.T) {
	points := []results.Point{point(16, 40, 2000.456, 12), point(2, 10.5, 900, 5), point(4, 0, 0, 0)}
	baseline := results.Baseline{
		Set:     results.Set{Points: points[:2], Evals: []results.Eval{eval("vendor_full", 2, 0.99, 102), eval("gsm8k", 16, 0.9612, 1319)}},
		Sources: []string{"https://example.com/a?x=(1)", "https://example.com/b"},
	}
	text := body(t, expect(points...), baseline)
	rendersAs(t, text, `**Goal:** Update SGLang image from 'org/sglang:v1' to 'org/sglang:v2'.⏎
**Baseline:** 2026-10-01 · 'org/sglang:v1'⏎
AgentX · TP8/EP1 · Mean latency · Sources: [API 1](https://example.com/a?x=%281%29), [API 2](https://example.com/b)

| Concurrency | Total tok/s/GPU ↑ | Output tok/s/GPU ↑ | TTFT ms ↓ | TPOT ms ↓ |
| ---: | ---: | ---: | ---: | ---: |
| 2 | 1,050 | 10.5 | 900 | 5 |
| 4 | N/A | N/A | N/A | N/A |
| 16 | 4,000 | 40 | 2,000.46 | 12 |

**Note:** c4: unavailable.

| Eval | Score ↑ | Samples |
| --- | ---: | ---: |
| gsm8k/em_strict · c16 | 96.12% | 1,319 |
| vendor_full/em_strict · c2 | 99% | 102 |

**Stop:** Close this PR at any time to end this candidate; its runs are cancelled and its branch is deleted.

<details>
<summary>AI model disclosure</summary>

No AI used. klaud-policy made this change and this text by fixed rules, without an AI model.

</details>

<details>
<summary>中文</summary>

**目标：**将 SGLang 镜像从 'org/sglang:v1' 更新为 'org/sglang:v2'。⏎
**基线：**2026-10-01 · 'org/sglang:v1'⏎
AgentX · TP8/EP1 · 平均延迟 · 来源： [API 1](https://example.com/a?x=%281%29), [API 2](https://example.com/b)；数值及异常说明见上表。⏎
**停止：**随时关闭此 PR 即可结束该候选；其运行将被取消，分支将被删除。

**AI 模型披露：**未使用 AI。本变更和本说明由 klaud-policy 按固定规则生成，未使用任何 AI 模型。

</details>`)
	frozen, err := record.ReadFrozen(text)
	if diff := cmp.Diff(baseline, frozen.Baseline); err != nil || diff != "" {
		t.Error(err, diff)
	}
	upstream := record.ReadUpstream(text, bot, nil).Baseline
	if upstream.Image != "org/sglang:v1" || *upstream.Points[2].Values.TTFT != 2000.456 || !strings.HasSuffix(text, "</details>\n"+record.BodyEnd) {
		t.Errorf("upstream's record: %+v", upstream)
	}
}

func TestBodySaysWhatIsMissing(t *testing.T) {
	long := point(2, 10, 900, 5)
	long.Scenario, long.ISL, long.OSL, long.Multinode = results.FixedSeqLen, 8192, 1024, true
	before := expect(long, point(2, 0, 0, 0))
	before.Points[1].Config, before.Points[1].Image = "other", "org/sglang:v0"
	matches(t, body(t, before, results.Baseline{Set: results.Set{Points: []results.Point{long}}, Gaps: []results.Gap{{Config: "other", Reason: results.GapUnpublished}}}),
		"Baseline:.. `glm5-sglang` 2026-10-01 · `org/sglang:v1`; `other` no published baseline · `org/sglang:v0`⏎\nMean latency · Sources: —⏎",
		"Not compared:.. `other`: the dashboard has no results", "`other` 无已发布基线",
		`\| Point \|.*\n\| --- \|.*\n\| 8k/1k c2 PTP8x1/DTP8x0 \w{6} \| 1,000 .*\n\| (AgentX c2 TP8 EP1 \w{6}) \| N/A`,
		`Note:.. AgentX c2 TP8 EP1 \w{6}: unavailable`, `Eval:.. N/A`)
}

func TestAttempt(t *testing.T) {
	old := []results.Point{point(1, 10, 1000, 5), point(2, 20, 1000, 5), point(4, 30, 1000, 0), point(8, 40, 1000, 5)}
	now := []results.Point{point(1, 10.22, 920, 5), point(2, 1, 1, 1), point(4, 30, 1000, 6), point(32, 50, 1000, 5)}
	now[0].Requests.Failed, now[1].Requests.Failed, now[1].Failed = 1, 1200, true
	a := attempt(results.Inputs{
		Expected: expect(old...),
		Baseline: results.Set{Points: old, Evals: []results.Eval{eval("gsm8k", 8, 0.96, 1319), eval("vendor", 2, 0.99, 100)}},
		Measured: results.Set{Points: now, Evals: []results.Eval{eval("gsm8k", 8, 0.9638, 1319), eval("vendor", 2, 0.98, 102), eval("vendor", 4, 1, 102)}},
	})
	a.Lacking = func(results.PointID) string { return "cancelled" }
	text := comment(t, a)
	rendersAs(t, text, `**Repair 1/5 · Failed** · [Run 77 / attempt 2](https://github.com/o/r/actions/runs/77/attempts/2) · 2026-10-02 08:05 UTC⏎
'org/sglang:v2' · '0123456789ab' · AgentX · TP8/EP1 · Mean latency⏎
**Change:** Lower 'mem_fraction' to 0.85.

| Concurrency | Output tok/s/GPU ↑ | TTFT ms ↓ | TPOT ms ↓ |
| ---: | ---: | ---: | ---: |
| 1 | 10.22 (+2.2%) | 920 (-8%) | 5 (+0%) |
| 2 | N/A | N/A | N/A |
| 4 | 30 (+0%) | 1,000 (+0%) | 6 (N/A) |
| 8 | N/A | N/A | N/A |
| 32 | 50 (N/A) | 1,000 (N/A) | 5 (N/A) |

**Note:** c1: 1 request error.⏎
**Note:** c2: failed.⏎
**Note:** c2: 1,200 request errors.⏎
**Note:** c2, c8: Δ N/A: point unavailable.⏎
**Note:** c4: Δ N/A where baseline is missing or zero.⏎
**Note:** c8: cancelled.⏎
**Note:** c8: request errors unavailable.⏎
**Note:** c32: Δ N/A: no matched baseline.

| Eval | Score ↑ | Samples |
| --- | ---: | ---: |
| vendor/em_strict · c2 | 98% (N/A) | 100/102 (old/new) |
| vendor/em_strict · c4 | 100% (N/A) | 102 |
| gsm8k/em_strict · c8 | 96.38% (+0.38 pp) | 1,319 each |

**Note:** vendor/em_strict · c2: Δ N/A: sample counts missing or different.⏎
**Note:** vendor/em_strict · c4: Δ N/A: no matched eval baseline.

**Next:** Run it again.

<details>
<summary>中文</summary>

**修复 1/5 · 失败** · [Run 77 / attempt 2](https://github.com/o/r/actions/runs/77/attempts/2) · 2026-10-02 08:05 UTC⏎
'org/sglang:v2' · '0123456789ab' · AgentX · TP8/EP1 · 平均延迟⏎
**变更：**将 'mem_fraction' 降至 0.85。实测数值及异常说明见上表。⏎
**下一步：**再次运行。

</details>`)
	got := record.ReadUpstream("", bot, []conversation.Comment{{Author: bot, Body: text}}).Attempts[0]
	if got.BenchmarksExpected != 5 || got.BenchmarksPassed != 3 || got.EvalsPassed != 3 || got.Points[3].Result != "cancelled" {
		t.Errorf("its record: %+v", got)
	}
}

func TestWhyAPointHasNoDelta(t *testing.T) {
	for want, datasets := range map[string][2]string{"baseline dataset unknown": {"", ""}, "dataset unknown": {"a", ""}, "dataset a vs b": {"a", "b"}} {
		old, now := point(1, 10, 1, 1), point(1, 10, 1, 1)
		old.Dataset, now.Dataset = datasets[0], datasets[1]
		in := results.Inputs{Baseline: results.Set{Points: []results.Point{old}}, Measured: results.Set{Points: []results.Point{now}}}
		matches(t, comment(t, attempt(in)), `10 \(N/A\)`, "All rows: Δ N/A: "+want+`\.`)
	}
	a := attempt(results.Inputs{Expected: expect(point(1, 0, 0, 0))})
	a.Status, a.Unpublished = "running", map[string]string{config: "org/sglang:v1"}
	matches(t, comment(t, a), "All rows: pending", "Δ N/A: no published baseline for glm5-sglang on `org/sglang:v1`")
	matches(t, comment(t, attempt(results.Inputs{})), `降至 0.85。⏎\n..下一步`)
}

func manyPoints(n int) (points []results.Point) {
	random := rand.New(rand.NewPCG(1, 2))
	for conc := range n {
		points = append(points, point(conc+1, 1+random.Float64(), random.Float64(), random.Float64()))
	}
	return points
}

func TestLongTablesMoveToParts(t *testing.T) {
	for rows, want := range map[int]int{20: 0, 21: 2, 41: 3} {
		text, parts, err := writer(t).Attempt(attempt(results.Inputs{Measured: results.Set{Points: manyPoints(rows)}}))
		if err != nil || len(parts) != want || strings.Contains(text, "Results continue in numbered report comments.") != (want > 0) {
			t.Fatalf("%d rows: %d parts, %v", rows, len(parts), err)
		}
		var comments []conversation.Comment
		for _, part := range append(parts, text) {
			comments = append(comments, conversation.Comment{Author: bot, Body: part})
		}
		if got := record.ReadUpstream("", bot, comments); len(got.Problems) > 0 || len(got.Attempts[0].Points) != rows {
			t.Errorf("%d rows: read back %d, %v", rows, len(got.Attempts[0].Points), got.Problems)
		}
	}
	if _, parts, err := writer(t).Attempt(attempt(results.Inputs{Expected: expect(manyPoints(500)...)})); err != nil || len(parts) > 0 {
		t.Errorf("a run without results got %d parts, %v", len(parts), err)
	}
}

func TestALargeBodyKeepsTheWholeBaseline(t *testing.T) {
	for _, rows := range []int{200, 800} {
		points := manyPoints(rows)
		text := body(t, expect(points...), results.Baseline{Set: results.Set{Points: points}})
		if frozen, err := record.ReadFrozen(text); err != nil || len(frozen.Baseline.Points) != rows || len(text) > pulltext.MaxBytes {
			t.Errorf("%d rows: %d bytes, %v", rows, len(text), err)
		}
		if shown := strings.Count(text, "\n| ") - 2; shown < rows {
			matches(t, text, fmt.Sprint(rows-shown, " more rows do not fit"))
		}
	}
	frozen, _ := record.Freeze(results.Baseline{Set: results.Set{Points: manyPoints(3000)}})
	if _, err := writer(t).Body(pulltext.Candidate{}, frozen); err == nil || !strings.Contains(err.Error(), "GitHub's limit") {
		t.Errorf("got %v", err)
	}
}

func TestTitle(t *testing.T) {
	c := pulltext.Candidate{Family: "configs/x.yaml:" + config, Image: "host:5000/sglang:v2@sha256:abc", Before: expect(point(1, 0, 0, 0))}
	rendersAs(t, writer(t).Title(c), "[Klaud Cold] Update glm5-sglang SGLang image to v2 / 将 glm5-sglang 的 SGLang 镜像更新至 v2")
	long := strings.Repeat("x", 300)
	c.Family, c.Image, c.Before.Points[0].Framework = ":"+long, long, long
	if title := writer(t).Title(c); utf8.RuneCountInString(title) > 256 {
		t.Errorf("too long: %s", title)
	}
}

func TestLifecycleComments(t *testing.T) {
	w := writer(t)
	ending := record.Ending{Outcome: record.Outcome{Name: "uncertain", RunIDs: []int64{9, 8}, RepairsUsed: new(0), ReasonCode: "infra-node-fault"}}
	text, err := w.Outcome(owner, ending, i18n.Text{En: "The node is down.", Zh: "节点故障。"}, pulltext.Evidence{})
	const runs = "[8](https://github.com/o/r/actions/runs/8), [9](https://github.com/o/r/actions/runs/9)"
	rendersAs(t, text, `**uncertain** · Reason: infra-node-fault · Repairs: 0 · Runs: `+runs+`⏎
**Reason:** The node is down.⏎
All owned runs ended. PR closed; branch deleted for retry.

<details>
<summary>中文</summary>

**uncertain** · 原因：infra-node-fault · 修复次数：0 · 运行：`+runs+`⏎
**原因：**节点故障。⏎
所有自有运行均已结束。PR 已关闭；分支已删除，可重新尝试。

</details>`)
	if err != nil || record.Marker(text) != "klaud-outcome:"+owner {
		t.Error(text, err)
	}
	text, _ = w.Outcome(owner, record.Ending{Outcome: record.Outcome{Name: "validated"}}, i18n.Text{}, pulltext.Evidence{})
	matches(t, text, `^\*\*validated\*\* · Repairs: unknown · Runs: —⏎\nAll owned runs ended. Full sweep verified; ready for review.\n`)
	text, _ = w.Cleanup(owner, ending)
	matches(t, text, `^\*\*uncertain\*\* · Cleanup pending\. `, `\*\*uncertain\*\* · 清理待完成。`)
}

func TestEvidenceListsErrorsFirst(t *testing.T) {
	findings := append(make([]report.Finding, 11), report.Finding{Rule: "results/x", Severity: report.Error, Message: "slower", MessageZh: "变慢"})
	matches(t, writer(t).Notice("blocked", i18n.Text{En: "It regressed."}, pulltext.Evidence{Log: "line", Findings: findings}),
		"^..blocked.. · It regressed.\n\n```text\nline\n```\n\n- `results/x` slower\n", "- and 2 more\n", "- `results/x` 变慢")
}

func matches(t *testing.T, markdown string, wants ...string) {
	t.Helper()
	for _, want := range wants {
		if !regexp.MustCompile(want).MatchString(visible(markdown)) {
			t.Errorf("no %s in:\n%s", want, visible(markdown))
		}
	}
}
