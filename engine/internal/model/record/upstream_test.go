package record_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/testkit"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/conversation"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/i18n"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/record"
)

const (
	owner     = "500:aaaa-bbbb"
	oldPoint  = `{"key": "k", "conc": 4, "values": {"output-tps-gpu": 20.0, "request-errors": 3, "latency-statistic": "median"}, "result": "passed", "run-id": null}`
	tablePart = `{"points": [` + oldPoint + `], "evals": []}`
)

func comments(bodies ...string) (all []conversation.Comment) {
	for i, body := range bodies {
		all = append(all, conversation.Comment{ID: int64(i + 1), Author: bot, Body: body})
	}
	return all
}

func upstream(kind, name, payload string) string {
	return "<!-- klaud-" + kind + ":" + owner + name + "\n" + payload + "\n-->\nVisible text."
}

func partName(t testing.TB) string {
	t.Helper()
	hash, err := record.HashJSON([]byte(tablePart))
	if err != nil {
		t.Fatal(err)
	}
	return "run-9-1-part-1-" + hash[:16]
}

func thread(t testing.TB) []string {
	t.Helper()
	return []string{
		upstream("report", ":baseline", `{"image": "legacy", "points": [`+oldPoint+`]}`),
		upstream("report", ":run-8-2", `{"kind": "repair", "number": 2, "run-id": 8, "run-attempt": 2, "next": {"en": "x", "zh": "\u4e2d"}, "new-key": 1}`),
		upstream("report", ":"+partName(t), tablePart),
		upstream("report", ":run-9-1", `{"record": {"kind": "final", "run-id": 9, "run-attempt": 1, "points": []}, "chunks": ["`+partName(t)+`"]}`),
		upstream("park", ":session-1", `{"runs": [8], "rerun": {"run": 8, "attempt": 1, "not-before": "2026-10-01T00:45:00Z"}}`),
		"<!-- klaud-resume:" + owner + ":session-2 -->\n**resumed**",
		upstream("cleanup", "", `{"head": "h", "outcome": {"outcome": "capacity-deferred", "repairs-used": null}}`),
		upstream("outcome", "", `{"head": "h", "outcome": {"outcome": "inconclusive"}, "validation": null}`),
		upstream("outcome", "", `{"head": "h", "outcome": {"outcome": "validated"}, "validation": {"head": "g", "run-id": 9, "run-attempt": 1}}`),
	}
}

func TestReadUpstream(t *testing.T) {
	forged := conversation.Comment{Author: "contributor", Body: upstream("outcome", "", `{"outcome": {"outcome": "failed"}}`)}
	points := []record.Point{{Key: "k", Conc: 4, Result: "passed", Values: record.Values{OutputTPS: new(20.0), RequestErrors: new(3.0), LatencyStatistic: "median"}}}
	want := record.Upstream{
		Owner:    owner,
		Baseline: &record.Baseline{Image: "legacy", Points: points},
		Attempts: []record.Attempt{
			{Kind: "repair", Number: 2, RunID: 8, RunAttempt: 2, Next: i18n.Text{En: "x", Zh: "中"}},
			{Kind: "final", RunID: 9, RunAttempt: 1, Rows: record.Rows{Points: points}},
		},
		Cleanup: &record.Ending{Head: "h", Outcome: record.Outcome{Name: "capacity-deferred"}},
		Outcome: &record.Ending{Head: "h", Outcome: record.Outcome{Name: "validated"}, Validation: &record.Validation{Head: "g", RunID: 9, RunAttempt: 1}},
	}
	got := record.ReadUpstream("<!-- klaud-baseline -->", bot, append(comments(thread(t)...), forged))
	if diff := cmp.Diff(want, got); diff != "" || got.RepairsUsed() != 2 {
		t.Error(got.RepairsUsed(), diff)
	}
	body := packed(t, "klaud-baseline-record:v1:", `{"image": "newer", "date": null, "keys": {"a": {"image": "i", "date": "2026-10-01", "points": ["k"]}}}`)
	if got := record.ReadUpstream(body, bot, comments(thread(t)...)).Baseline; got.Image != "newer" || got.Keys["a"].Image != "i" {
		t.Errorf("the body's baseline did not win: %+v", got)
	}
}

func TestReadUpstreamReportsDamage(t *testing.T) {
	all := thread(t)
	for want, bodies := range map[string][]string{
		"comment 2: run-8-2 is reported twice": {all[1], all[1]},
		"is missing":                           {all[3]},
		"was changed":                          {strings.Replace(all[2], "20.0", "99.0", 1), all[3]},
		"the marker says run-7-2":              {strings.Replace(all[1], "run-8", "run-7", 1)},
		"names no outcome":                     {upstream("outcome", "", "null")},
		"unexpected end of JSON":               {upstream("cleanup", "", "{")},
	} {
		if got := record.ReadUpstream("", bot, comments(bodies...)).Problems; len(got) != 1 || !strings.Contains(got[0], want) {
			t.Errorf("got %q, want %s", got, want)
		}
	}
}

func TestWrittenRecordsKeepUpstreamsRules(t *testing.T) {
	digest := "`image@sha256:" + strings.Repeat("a", 64) + "`"
	hidden, err := record.Owner(owner).Attempt(record.Attempt{
		RunID: 8, RunAttempt: 1, Change: i18n.Text{En: "Use " + digest + ",\n@team|<b>"}, Next: i18n.Text{Zh: strings.Repeat("中", 900)},
	}, nil)
	if err != nil || !strings.Contains(hidden, `"points":[],"evals":[]`) {
		t.Fatal(hidden, err)
	}
	got := record.ReadUpstream("", bot, comments(hidden)).Attempts[0]
	if want := "Use " + digest + ",  team  b"; got.Change != (i18n.Text{En: want, Zh: want}) {
		t.Errorf("change: %q", got.Change)
	}
	if got.Next.En == "" || len([]rune(got.Next.Zh)) != 700 {
		t.Errorf("next: %q", got.Next)
	}
	hidden, err = record.Owner(owner).Cleanup(record.Ending{Head: "h", Outcome: record.Outcome{Name: "failed", Phase: "targeted", PullRequest: 3}})
	want := `{"head":"h","outcome":{"outcome":"failed","phase":"targeted","pull-request":3,"run-ids":[],"repairs-used":null}}`
	if want = "<!-- klaud-cleanup:" + owner + "\n" + want + "\n-->\n"; err != nil || hidden != want {
		t.Errorf("cleanup: %s, %v", hidden, err)
	}
}

func TestAttemptsStayWithinUpstreamsNumbersAndSpelling(t *testing.T) {
	digest := "@sha256:" + strings.Repeat("a", 64)
	for kind, want := range map[string]int{"initial": 0, "repair": 5, "infrastructure-retry": 2} {
		hidden := testkit.Must(record.Owner(owner).Attempt(record.Attempt{
			Kind: kind, Number: 6, RunID: 8, RunAttempt: 1, Image: "nvcr.io#a/b:1", Change: i18n.Text{En: "Use `nvcr.io#a/b" + digest + "`."},
		}, nil))
		got := record.ReadUpstream("", bot, comments(hidden)).Attempts[0]
		testkit.Equal(t, kind, []any{got.Number, got.Image, strings.Contains(got.Change.En, "@")}, []any{want, "nvcr.io/a/b:1", false})
	}
}

func TestABaselineOfMixedImagesKeepsUpstreamsRules(t *testing.T) {
	day := new("2026-10-01")
	baseline := record.Baseline{
		Image: "a:1", Date: day, Points: []record.Point{{Key: "unpublished"}, {Key: "published"}},
		Keys: map[string]record.KeyBaseline{
			"a": {Image: "a:1", Points: []string{"unpublished"}},
			"b": {Image: "nvcr.io#b:1", Date: day, Points: []string{"published"}},
		},
	}
	got := record.ReadUpstream(testkit.Must(baseline.Line()), bot, nil).Baseline
	testkit.Equal(t, "image", got.Image, "nvcr.io/b:1")
	testkit.Equal(t, "points", got.Points, []record.Point{{Key: "published"}})
	testkit.Equal(t, "keys", got.Keys, map[string]record.KeyBaseline{
		"a": {Image: "a:1", Points: []string{"unpublished"}},
		"b": {Image: "nvcr.io/b:1", Date: day, Points: []string{}},
	})
	testkit.Equal(t, "the caller's points", baseline.Points[0].Key, "unpublished")
}

// Nothing panics, and nobody but the bot can leave a record.
func FuzzReadUpstream(f *testing.F) {
	for _, body := range thread(f) {
		f.Add(body, thread(f)[2])
	}
	f.Add(packed(f, "klaud-baseline-record:v1:", "{}"), packed(f, "klaud-policy:baseline:", `{"version":1,"data":{}}`))
	f.Fuzz(func(t *testing.T, first, second string) {
		record.ReadUpstream(first, bot, comments(first, second))
		if frozen, err := record.ReadFrozen(second); err == nil && len(frozen.Hash) != 64 {
			t.Errorf("hash %q", frozen.Hash)
		}
		testkit.Equal(t, "records", record.ReadUpstream("", "maintainer", comments(first, second)), record.Upstream{})
	})
}
