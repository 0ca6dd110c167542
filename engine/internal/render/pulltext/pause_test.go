package pulltext_test

import (
	"strings"
	"testing"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/markdown"
	"github.com/klaud-policy/klaud-policy/engine/internal/base/testkit"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/i18n"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/ledger"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/results"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/snapshot"
	"github.com/klaud-policy/klaud-policy/engine/internal/render/pulltext"
)

func TestANoticeAsksOnlyTheOwners(t *testing.T) {
	const command = "/klaud waive results/throughput REASON"
	text := writer(t).Notice("blocked", i18n.Text{En: "Ask @stranger, or comment `" + command + "`."},
		pulltext.Evidence{Hours: pulltext.GPUHours{Spent: 12.5, Budget: 1200}}, "@one", "a@example.com", "@two\n/use 1", "@org/team")

	testkit.Contains(t, text, "\n@one @org/team As code owners", "`@stranger", "`"+command+"`", "Push a fix", "**GPU hours used:** 12.5 of 1,200")
	testkit.Equal(t, "mentions of an owner", strings.Count(text, "@one"), 1)
	testkit.Equal(t, "waivers given", len(markdown.CommandArguments(text, "/klaud waive")), 0)
}

func TestTheLedgerListsAnActionOnce(t *testing.T) {
	text := testkit.Must(writer(t).Ledger(ledger.Ledger{Records: []snapshot.Record{
		{Action: "repair"}, {Action: "repair"},
		{Action: "smoke", Head: "a"}, {Action: "smoke", Head: "a"},
		{Action: "rerun", Head: "a", Run: 7, Attempt: 1}, {Action: "rerun", Head: "a", Run: 7, Attempt: 2, GPUHours: 3, MaxGPUHours: 96},
		{Action: "stop", Rule: "first", Head: "a"}, {Action: "stop", Head: "a", Refused: "status"}, {Action: "stop", Rule: "last", Head: "a", Done: true},
	}}))
	for row, want := range map[string]int{"| repair |": 2, "| smoke |": 1, "| rerun |": 2, "| first |": 1, "| last |": 0, "status ✗": 1} {
		testkit.Equal(t, row, strings.Count(text, row), want)
	}
	testkit.Contains(t, text, "run 7, attempt 2", "**GPU hours used:** 3 of 96")
}

func TestPointsOfAnotherLengthShowNoChange(t *testing.T) {
	old := []results.Point{point(1, 10, 1000, 5), point(2, 10, 1000, 5), point(4, 10, 1000, 5)}
	now := []results.Point{point(1, 11, 1000, 5), point(2, 12, 1000, 5), point(4, 13, 1000, 5)}
	old[0].Duration, now[0].Duration, now[1].Duration, now[2].Duration = new(3600.0), new(1200.0), new(1200.0), new(3590.0)
	text := comment(t, attempt(results.Inputs{Expected: expect(old...), Baseline: results.Set{Points: old}, Measured: results.Set{Points: now}}))
	testkit.Contains(t, text, "| 11 (N/A) |", "| 13 (+30%) |", "c1, c2: Δ N/A: measured for another length of time")
}
