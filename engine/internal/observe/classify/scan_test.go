package classify

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/klaud-policy/klaud-policy/engine/internal/observe/classify/logfile"
	"github.com/klaud-policy/klaud-policy/engine/internal/observe/classify/prefilter"
)

const outOfMemory = "torch.OutOfMemoryError: CUDA out of memory."

func TestDressDoesNotChangeTheCause(t *testing.T) {
	filler := strings.Repeat("显", logfile.Window)
	for name, log := range map[string]string{
		"plain":              "one\n" + outOfMemory + "\n",
		"no final newline":   "one\n" + outOfMemory,
		"BOM and CRLF":       "\ufeffone\r\n" + outOfMemory + "\r\n",
		"colour inside":      "one\ntorch.OutOf\x1b[1mMemoryError: CUDA out \x1b[0mof memory.\n",
		"after a bar":        "one\nWARNING 10%\r20%\r" + outOfMemory + "\r30%\n",
		"after a long line":  filler + "\n" + outOfMemory + "\n",
		"within a long line": "one\n" + filler + " " + outOfMemory + filler + "\n",
		"after a long echo":  "+ echo " + filler + " No space left on device\n" + outOfMemory + "\n",
		"echoed by a step":   "2026-03-02T10:00:00.1Z \x1b[36;1m# No space left on device\x1b[0m\n" + outOfMemory + "\n",
		"saved by gh":        "job\tstep\t\ufeff2026-03-02T10:00:00.1Z ^[[36;1mecho No space left on device^[[0m\njob\tstep\t2026-03-02T10:00:01.1Z " + outOfMemory,
		"invalid bytes":      "\x00\xff\n\xc3 " + outOfMemory + " \xff\n",
	} {
		got := causeOf(t, log)
		if got.Class != "gpu-oom" || got.Line != 2 || !strings.Contains(got.Excerpt, outOfMemory) {
			t.Errorf("%s: got %+v", name, got)
		}
		checkStorable(t, scanText(t, JobLog, "", log))
	}
}

func TestRepeatsAreBoundedAndTheLastRoundCounts(t *testing.T) {
	const rounds = 200
	log := strings.Repeat("Starting main benchmark run...\n"+outOfMemory+"\n"+outOfMemory+"\n", rounds)
	if matches := scanText(t, JobLog, "", log); len(matches) > rounds/4 {
		t.Errorf("kept %d matches", len(matches))
	}
	if got := causeOf(t, log); got.Line != 3*rounds-1 {
		t.Errorf("got %+v, want the first error of the last round", got)
	}
}

func TestAFloodDoesNotHideAnotherCode(t *testing.T) {
	log := "Load weight begin.\n" + strings.Repeat("worker: exit code 143\n", 10*trustedAfter) + "worker: exit code 137\n"
	if got := causeOf(t, log); got.Signature != "killed" {
		t.Errorf("got %+v", got)
	}
}

func TestAFloodOfIdleReportsDoesNotHideWork(t *testing.T) {
	const report = "Avg generation throughput: %s tokens/s\n"
	log := outOfMemory + "\n" + strings.Repeat(fmt.Sprintf(report, "0.0"), 10*trustedAfter) + strings.Repeat(fmt.Sprintf(report, "7.5"), 3)
	if got := causeOf(t, log); got.Class != "unknown" {
		t.Errorf("got %+v", got)
	}
}

func TestAnOpenQuoteMutesOnlySoFar(t *testing.T) {
	if got := causeOf(t, "+ echo 'cut short\n"+strings.Repeat("text\n", maxPassageLines)+outOfMemory); got.Class != "gpu-oom" {
		t.Errorf("got %+v", got)
	}
}

// checkStorable fails for a match that would not survive JSON, or bloat a snapshot.
func checkStorable(t rapid.TB, matches []Match) {
	for _, m := range matches {
		if !utf8.ValidString(m.Excerpt+m.File) || utf8.RuneCountInString(m.Excerpt) > 320 || m.Line < 1 {
			t.Fatalf("bad match %+v", m)
		}
	}
}

// checkAgainstPlain compares a scan with one that tries every pattern on every line.
func checkAgainstPlain(test *testing.T, t rapid.TB, log string) {
	_, fast := builtin()
	plain := *fast
	plain.filter = prefilter.New(make([][]string, len(fast.patterns)-len(fast.byBeginning)))
	plain.muteFilter = prefilter.New(make([][]string, len(fast.mutePatterns)))

	got, gotErr := fast.Scan(test.Context(), JobLog, "", strings.NewReader(log))
	want, wantErr := plain.Scan(test.Context(), JobLog, "", strings.NewReader(log))
	if diff := cmp.Diff(want, got); diff != "" || (gotErr == nil) != (wantErr == nil) {
		t.Fatalf("errors %v and %v, (-plain +filtered):\n%s", wantErr, gotErr, diff)
	}
	checkStorable(t, got)
}

func TestPrefilterGivesThePlainResult(test *testing.T) {
	_, signatures := builtin()
	pieces := []*rapid.Generator[string]{
		rapid.String(),
		rapid.SampledFrom([]string{"\n", "\r", "\r\n", "\x1b[0m", "2026-03-02T10:00:00.1Z ", "\xff"}),
	}
	var patterns, examples []string
	for _, signature := range signatures.all {
		examples = append(examples, signature.texts("examples")...)
		patterns = append(patterns, signature.texts("match")...)
	}
	pieces = append(pieces, rapid.SampledFrom(examples), rapid.Custom(func(t *rapid.T) string {
		return rapid.StringMatching("(?i)"+rapid.SampledFrom(patterns).Draw(t, "pattern")).Draw(t, "match") + "\n"
	}))
	rapid.Check(test, func(t *rapid.T) {
		checkAgainstPlain(test, t, strings.Join(rapid.SliceOfN(rapid.OneOf(pieces...), 5, 30).Draw(t, "log"), ""))
	})
}

func TestQuickTestRefusesNoMatch(t *testing.T) {
	_, signatures := builtin()
	var expressions []*expression
	for _, s := range signatures.all {
		expressions = slices.Concat(expressions, s.match, s.unless, s.while, s.until)
	}
	rapid.Check(t, func(t *rapid.T) {
		e := rapid.SampledFrom(expressions).Draw(t, "expression")
		text := foldable(rapid.SliceOfBytesMatching(e.compiled().String()).Draw(t, "text"))
		if e.compiled().Match(text) && !e.mayMatch()(text) {
			t.Fatalf("%s matches %q", e.compiled(), text)
		}
	})
}

func FuzzScan(f *testing.F) {
	for _, fixture := range fixtures(f)[:20] {
		f.Add(fixture.log)
	}
	f.Add("No \u017fpace left on device\nOOM\u212ailled")
	f.Fuzz(func(t *testing.T, log string) {
		// The plain matcher is too slow for more.
		checkAgainstPlain(t, t, log[:min(len(log), 1000)])
	})
}

func BenchmarkScan(b *testing.B) {
	for name, line := range map[string]string{
		"serving":  "INFO [loggers.py:259] Engine 000: Avg generation throughput: %d.3 tokens/s, Running: 8 reqs, GPU KV cache usage: 9.1%%",
		"coloured": "\x1b[0;36m(APIServer pid=71)\x1b[0;0m INFO:     127.0.0.1:%d - \"POST /v1/completions HTTP/1.1\" 200 OK",
		"errors":   "ERROR [serving.py:88] ValueError: request %d has an unknown field",
		"ids":      "WARNING request cmpl-%xf: RuntimeError: could not store the block, out of host memory",
		"frames":   "ERROR [core.py:88]   File \"/app/worker.py\", line %d, in step\nERROR [core.py:88]     raise RuntimeError(\"CUDA out of memory\")",
		"warnings": "WARNING [cache.py:88] request %d: RuntimeError: could not store the block, out of host memory",
	} {
		var log strings.Builder
		for i := 0; log.Len() < 32<<20; i++ {
			fmt.Fprintf(&log, "2026-03-02T10:00:00.%07dZ "+line+"\n", i, i)
		}
		b.Run(name, func(b *testing.B) {
			b.SetBytes(int64(log.Len()))
			b.ReportAllocs()
			for b.Loop() {
				scanText(b, JobLog, "", log.String())
			}
		})
	}
}

func BenchmarkLoad(b *testing.B) {
	p, _ := builtin()
	for b.Loop() {
		if _, err := Load(p); err != nil {
			b.Fatal(err)
		}
	}
}
