package pulltext_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/testkit"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/decision"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/fleet"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/i18n"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/status"
	"github.com/klaud-policy/klaud-policy/engine/internal/render/pulltext"
)

// statusOf has some candidates and one of everything else, with a text wherever other people can put one.
func statusOf(candidates int, text string) status.Report {
	family := fleet.Choice{Keys: []string{text, "second"}, Image: "org/engine:v2", Reason: text, StaleDays: new(40)}
	r := status.Report{
		Repository: "example/benchmarks", AtWork: 1, MaxAtWork: 5, Next: []fleet.Choice{family}, Stale: []fleet.Choice{family},
		Holds: []fleet.Hold{{Reason: text}}, SharedCauses: []status.SharedCause{{Reason: text}}, Unknown: []fleet.Unknown{{Why: i18n.Text{En: text}}},
	}
	for i := range candidates {
		c := fleet.Candidate{Number: i + 1, Keys: []string{text}, Image: text, Stage: fleet.Smoke, GPUHours: 12.5, MaxGPUHours: 96}
		budget := &decision.Budget{Repairs: 1, MaxRepairs: 5, MaxRetries: 2}
		if i%2 == 1 {
			c.Stage, c.Outcome, c.Ended, budget = fleet.Closed, text, time.Date(2026, time.May, 1, 0, 0, 0, 0, time.UTC), nil
		}
		r.Candidates = append(r.Candidates, status.Candidate{Candidate: c, Budget: budget, Waits: text})
	}
	return r
}

func statusIssue(t *testing.T, w *pulltext.Writer, r status.Report) string {
	t.Helper()
	_, body, err := w.StatusIssue(r)
	testkit.NoError(t, err)
	return body
}

func TestAStatusShowsEachPart(t *testing.T) {
	testkit.Contains(t, statusIssue(t, writer(t), statusOf(2, "demo")),
		"GPU hours of all these: 25.", "/pull/1) | `demo` → `demo` | smoke | 1/5 | 0/2 | 12.5/96 | demo |\n", "| 2026-05-01 | demo |\n",
		"### Next (1)\n\n| Family |", "| `demo` +1 → `v2` | 40 | demo |\n", "### Holds (1)\n\n- demo\n", "### 未知（1）")
	testkit.Contains(t, writer(t).StatusText(statusOf(2, "demo"), i18n.English),
		"Open (1)\n  #1 demo → demo\n    smoke · repairs 1/5 · retries 0/2 · GPU hours 12.5/96\n    demo\n",
		"Stale, and not picked (1)\n  demo +1 → v2 · days since its results: 40\n    demo\n")
}

func TestAStatusGivesUpstreamsOwnWordForAFailure(t *testing.T) {
	r := statusOf(2, "uncertain")
	r.Candidates[1].UpstreamOutcome = "incompatible"
	testkit.Contains(t, writer(t).StatusText(r, i18n.English), "closed (incompatible)")
}

func TestOtherPeoplesTextInAStatusStaysText(t *testing.T) {
	want := markup(statusIssue(t, writer(t), statusOf(2, "demo")))
	for _, text := range []string{"@team #12 | x", "a`b @team", "<img src=x> [a](https://example.com)", "a\n# b\n<!-- c", "\x1b[2J " + token} {
		body := statusIssue(t, writer(t), statusOf(2, text))
		if got := markup(body); !slices.Equal(got, want) {
			t.Errorf("%q gives the markup %q, want %q", text, got, want)
		}
		if out := writer(t).StatusText(statusOf(2, text), i18n.English); strings.ContainsRune(out+body, '\x1b') || strings.Contains(out, "\n# b") {
			t.Errorf("%q gives:\n%s", text, out)
		}
	}
}

func TestALongStatusIsCutToFitAndSaysSo(t *testing.T) {
	body := statusIssue(t, writer(t), statusOf(120, strings.Repeat("a long reason ", 20)))
	testkit.Contains(t, body, "### Open (60)", "/pull/1)", "more are in `status --format json`.")
	if len(body) > pulltext.MaxBytes || len(body) < pulltext.MaxBytes/2 {
		t.Errorf("it takes %d bytes", len(body))
	}
}
