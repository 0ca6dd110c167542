package classify

import (
	"strings"
	"testing"
	"time"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/testkit"
)

const events = "\ufeff" + `{"github":{"job_id":1},"outcome":"success","error":null}
{"github":{"job_id":2},"error":{"type":"ExitStatus","message":"exited 1","detail":"CUDA out of memory\ntail"}}` + "\r\n" + `
{"github":{"job_id":"3"},"error":{"type":"NoLauncherRecord","retriable":true}}
{"github":{"job_id":4},"error":{"type":"ResultMissing","retriable":false}}`

func TestEventsOfOneJob(t *testing.T) {
	p, signatures := builtin()
	for job, want := range map[int64]Cause{
		1: {Class: "unknown"}, 2: {Class: "gpu-oom", Line: 2}, 3: {Class: "infra", Line: 4}, 4: {Class: "unknown", Line: 5}, 9: {Class: "unknown"},
	} {
		matches, err := signatures.ScanJobEvents(t.Context(), "events.jsonl", strings.NewReader(events), Job{ID: job})
		if err != nil {
			t.Fatal(err)
		}
		if got, err := Pick(t.Context(), p, matches); err != nil || got.Class != want.Class || got.Line != want.Line {
			t.Errorf("job %d: got %+v, error %v", job, got, err)
		}
	}
}

func TestEventsWithoutJobIDs(t *testing.T) {
	const (
		first  = `{"runner":"a","started_at":"2026-03-02T10:00:00Z","error":{"detail":"CUDA out of memory"}}` + "\n"
		second = `{"runner":"b","started_at":"2026-03-02T10:00:00Z","error":{"detail":"No space left on device"}}` + "\n"
		later  = `{"runner":"a","started_at":"2026-03-02T12:00:00Z","error":{"detail":"manifest unknown"}}` + "\n"
	)
	noon := time.Date(2026, 3, 2, 12, 0, 0, 0, time.UTC)
	p, signatures := builtin()
	for name, c := range map[string]struct {
		events string
		job    Job
		want   string
	}{
		"the only failure":     {`{"error":null}` + "\n" + first, Job{ID: 7}, "gpu-oom"},
		"by runner":            {first + second, Job{ID: 7, Runner: "b"}, "infra"},
		"by runner and time":   {first + second + later, Job{ID: 7, Runner: "a", Started: noon, Completed: noon.Add(time.Hour)}, "readiness"},
		"either could be it":   {first + second, Job{ID: 7}, "unknown"},
		"another runner's":     {first, Job{ID: 7, Runner: "b"}, "unknown"},
		"its own has no error": {first + `{"github":{"job_id":7}}`, Job{ID: 7}, "unknown"},
	} {
		matches := testkit.Must(signatures.ScanJobEvents(t.Context(), "", strings.NewReader(c.events), c.job))
		if got := testkit.Must(Pick(t.Context(), p, matches)); got.Class != c.want {
			t.Errorf("%s: got %+v, want %s", name, got, c.want)
		}
	}
}

func TestUnusableEvents(t *testing.T) {
	_, signatures := builtin()
	for text, want := range map[string]string{
		events:                                 "jobs 2 and 3 both failed",
		`{"error":{}}` + "\n" + `{"error":{}}`: "the jobs of lines 1 and 2 both failed",
		"{}\nnot JSON":                         "line 2 is not a job event",
		strings.Repeat(" ", maxEventBytes+10):  "line 1 is longer than",
	} {
		if _, err := signatures.ScanJobEvents(t.Context(), "", strings.NewReader(text), Job{ID: 0}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("error = %v, want %q", err, want)
		}
	}
}

func FuzzScanEvents(f *testing.F) {
	f.Add(events, int64(2))
	_, signatures := builtin()
	f.Fuzz(func(t *testing.T, text string, job int64) {
		matches, _ := signatures.ScanJobEvents(t.Context(), "", strings.NewReader(text), Job{ID: job})
		checkStorable(t, matches)
	})
}
