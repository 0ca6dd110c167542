package pulltext_test

import (
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/testkit"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/i18n"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/ledger"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/record"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/report"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/results"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/snapshot"
	"github.com/klaud-policy/klaud-policy/engine/internal/render/pulltext"
)

// thread writes every kind of text for one invented candidate, whose two configs have different old images.
func thread(t *testing.T) string {
	t.Helper()
	old := results.Set{
		Points: []results.Point{point(1, 15.4, 1143.2, 4.71), point(8, 61, 0, 9.5), point(8, 40, 900, 12)},
		Evals:  []results.Eval{eval("gsm8k", 8, 0.9704, 1319), eval("tools", 8, 0.99, 100)},
	}
	now := results.Set{
		Points: []results.Point{point(1, 15.72, 1075.34, 4.53), point(8, 56.1, 2000, 9.5)},
		Evals:  []results.Eval{eval("gsm8k", 8, 0.9742, 1319), eval("tools", 8, 1, 102)},
	}
	old.Points[2].Prefill.TP, now.Points[0].Requests.Failed, now.Points[1].Requests.Failed = 4, 1, 1200
	expected := expect(old.Points...)
	expected.Points[2].Config, expected.Points[2].Image = "glm5-sglang-tp4", "org/sglang:v0"
	evidence := pulltext.Evidence{Log: "loading\nOutOfMemoryError", Findings: []report.Finding{{Rule: "results/x", Message: "Slow.", MessageZh: "慢。"}}}
	a := attempt(results.Inputs{Baseline: old, Measured: now, Expected: expected})
	a.Evidence = evidence
	var ending record.Ending
	ending.Outcome.Name, ending.Outcome.RunIDs, ending.Outcome.RepairsUsed = "aborted", []int64{78, 77}, new(1)

	w := writer(t)
	posts := []string{
		body(t, expected, results.Baseline{Set: old, Gaps: []results.Gap{{Config: config, Reason: results.GapUnverified}}}),
		comment(t, a),
		w.Notice("blocked", a.Next, evidence),
		testkit.Must(w.Cleanup(owner, ending)),
		testkit.Must(w.Outcome(owner, ending, i18n.Text{En: "Closed by @someone."}, evidence)),
		testkit.Must(w.Ledger(ledger.Ledger{Records: []snapshot.Record{
			{Time: a.Time, Action: "smoke", Rule: "next_step", Head: a.Head},
			{Time: a.Time, Action: "abort", Rule: "abort", Head: a.Head, Outcome: "aborted"},
		}})),
	}
	return visible(strings.Join(posts, "\n\n-----\n\n")) + "\n"
}

func TestAWholeThread(t *testing.T) {
	if diff := cmp.Diff(string(testkit.Must(os.ReadFile("testdata/thread.txt"))), thread(t)); diff != "" {
		t.Error(diff)
	}
}
