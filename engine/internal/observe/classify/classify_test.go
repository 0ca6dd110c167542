package classify

import (
	"encoding/json"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/testkit"
	"github.com/klaud-policy/klaud-policy/engine/internal/observe/classify/prefilter"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
)

var builtin = sync.OnceValues(func() (*policy.Policy, *Signatures) {
	p := policy.Builtin()
	signatures, err := Load(p)
	if err != nil {
		panic(err)
	}
	return p, signatures
})

func scanText(t testing.TB, source Source, name, text string) []Match {
	t.Helper()
	_, signatures := builtin()
	matches, err := signatures.Scan(t.Context(), source, name, strings.NewReader(text))
	if err != nil {
		t.Fatal(err)
	}
	return matches
}

func causeOf(t testing.TB, log string) Cause {
	t.Helper()
	p, _ := builtin()
	cause, err := Pick(t.Context(), p, scanText(t, JobLog, "", log))
	if err != nil {
		t.Fatal(err)
	}
	return cause
}

// fixture is a log of testdata. Its line is 0 where none is marked.
type fixture struct {
	name, class, log string
	line             int
	// sure and unsure are what the log's mark, "!>>>" or "?>>>", asks of Confident.
	sure, unsure bool
}

func fixtures(t testing.TB) []fixture {
	t.Helper()
	var all []fixture
	for _, name := range []string{"decoys.txtar", "reported.txtar", "structure.txtar"} {
		archive, err := txtar.ParseFile(filepath.Join("testdata", name))
		if err != nil {
			t.Fatal(err)
		}
		for _, file := range archive.Files {
			f := fixture{name: file.Name, class: filepath.Dir(file.Name)}
			before, after, marked := strings.Cut(string(file.Data), ">>>")
			before, f.sure = strings.CutSuffix(before, "!")
			before, f.unsure = strings.CutSuffix(before, "?")
			if f.log = before + after; marked {
				f.line = strings.Count(before, "\n") + 1
			}
			all = append(all, f)
		}
	}
	return all
}

func TestLogs(t *testing.T) {
	for _, f := range fixtures(t) {
		got := causeOf(t, f.log)
		if got.Class != f.class || f.line != 0 && got.Line != f.line || f.sure && !got.Confident || f.unsure && got.Confident {
			t.Errorf("%s: got %+v, want line %d", f.name, got, f.line)
		}
	}
}

func TestBareExceptionShowsItsFrame(t *testing.T) {
	const log = `  File "/app/core.py", line 9, in step
    self.update()
  File "/app/scheduler.py", line 88, in update
    assert request.ready
AssertionError
`
	if got, want := causeOf(t, log).Excerpt, `AssertionError (File "/app/scheduler.py", line 88, in update)`; got != want {
		t.Errorf("excerpt = %q, want %q", got, want)
	}
}

func TestSimulatedLogsAreConfident(t *testing.T) {
	_, signatures := builtin()
	for class := range strings.FieldsSeq("gpu-oom kv-cache-too-small host-oom infra preempted capacity readiness incompatible accuracy") {
		if got := causeOf(t, signatures.Example(class)); got.Class != class || !got.Confident {
			t.Errorf("%s: got %+v", class, got)
		}
	}
}

func TestPassedJobsShowWhatIsNormal(t *testing.T) {
	const (
		noise   = "2026-03-02T10:00:00.1Z (Worker_TP0 pid=71) cache 3fa85f64-abcd on gpu-03: No space left on device\n"
		again   = "2026-04-12T11:30:09.7Z (Worker_TP5 pid=9120) cache 7c9e6679-74e5 on gpu-11: No space left on device\n"
		loading = "Load weight begin.\n"
		queued  = "salloc: job 7 queued and waiting for resources\n"
	)
	p, signatures := builtin()
	for name, c := range map[string]struct {
		passed    []string
		log, want string
	}{
		"no passed job":       {nil, again + outOfMemory, "infra"},
		"same but for ids":    {[]string{noise}, again + outOfMemory, "gpu-oom"},
		"in the first of two": {[]string{noise, loading}, again, "unknown"},
		"other words":         {[]string{noise}, again + "tar: No space left on device", "infra"},
		"another exit code":   {[]string{loading + "exit code 0"}, loading + "exit code 137", "host-oom"},
		"milestones still do": {[]string{"Starting main benchmark run..."}, outOfMemory + "\nStarting main benchmark run...", "unknown"},
		"both had to wait":    {[]string{queued}, queued + "##[error]The operation was canceled.", "capacity"},
	} {
		taught := signatures
		for _, log := range c.passed {
			taught = testkit.Must(taught.WithPassed(t.Context(), strings.NewReader(log)))
		}
		matches := testkit.Must(taught.Scan(t.Context(), JobLog, "", strings.NewReader(c.log)))
		if got := testkit.Must(Pick(t.Context(), p, matches)); got.Class != c.want {
			t.Errorf("%s: got %+v, want %s", name, got, c.want)
		}
	}
}

func TestBuiltinExamples(t *testing.T) {
	p, signatures := builtin()
	results, err := signatures.RunExamples(t.Context(), p)
	if err != nil || len(results) != len(signatures.all) {
		t.Fatalf("%d results, error %v", len(results), err)
	}
	for _, result := range results {
		if result.Err != nil {
			t.Error(result.Err)
		}
	}
}

// One short literal slows the scan of every log.
func TestBuiltinPatternsKeepTheFilterFast(t *testing.T) {
	_, signatures := builtin()
	for _, p := range signatures.patterns[:len(signatures.patterns)-len(signatures.byBeginning)] {
		if slices.ContainsFunc(p.literals, func(literal string) bool { return len(literal) < prefilter.FullSpeed }) {
			t.Errorf("%s: a pattern needs only one of %q", signatures.all[p.signature].id, p.literals)
		}
	}
}

func TestConsult(t *testing.T) {
	const died = "Process died before http://0.0.0.0:8888/health became ready.\n"
	const cancelled = "slurmstepd: error: *** STEP 51.0 ON gpu-04 CANCELLED AT 2026-03-02T10:00:00 ***\n"
	for name, c := range map[string]struct {
		log, server, class, file string
		consulted                bool
	}{
		"the job log knows":    {"No space left on device\n", "CUDA out of memory\n", "infra", "", false},
		"the server log knows": {died, "CUDA out of memory\n", "gpu-oom", "server.log", true},
		"our own scancel":      {died, cancelled, "unknown", "", true},
		"neither says a thing": {"", "", "unknown", "", true},
	} {
		p, _ := builtin()
		consulted := false
		cause, kept, err := Consult(t.Context(), p, scanText(t, JobLog, "", c.log), func() ([]Match, error) {
			consulted = true
			return scanText(t, ServerLog, "server.log", c.server), nil
		})
		if err != nil || cause.Class != c.class || cause.File != c.file || consulted != c.consulted {
			t.Errorf("%s: got %+v, consulted %t, error %v", name, cause, consulted, err)
		}
		var stored []Match
		if err := json.Unmarshal(testkit.Must(json.Marshal(kept)), &stored); err != nil {
			t.Fatal(err)
		}
		if replayed, err := Pick(t.Context(), p, stored); err != nil || replayed != cause {
			t.Errorf("%s: the kept matches give %+v, error %v", name, replayed, err)
		}
	}
}

func TestFrameIsOfTheSameProcess(t *testing.T) {
	const (
		own   = "(Worker_TP0 pid=70)   File \"inner.py\", line 8, in step\n"
		other = "(Worker_TP1 pid=71)   File \"outer.py\", line 9, in run\n"
		fault = "(Worker_TP0 pid=70) AssertionError"
	)
	for log, want := range map[string]string{
		own + strings.Repeat(other, 20) + fault: fault + ` (File "inner.py", line 8, in step)`,
		other + fault:                           fault,
	} {
		testkit.Equal(t, "excerpt", causeOf(t, log).Excerpt, want)
	}
}

func TestLongOutputAfterAnErrorLeavesDoubt(t *testing.T) {
	const cancel = "slurmstepd: error: *** JOB 51 ON gpu-04 CANCELLED AT 2026-03-02T10:00:00 ***\n"
	for _, c := range []struct {
		steps     int
		end       string
		confident bool
	}{{3, cancel, true}, {50, cancel, false}, {50, "", true}, {500, "", false}} {
		got := causeOf(t, outOfMemory+"\n"+strings.Repeat("one more step is done\n", c.steps)+c.end)
		if got.Class != "gpu-oom" || got.Confident != c.confident {
			t.Errorf("%d steps, then %q: got %+v", c.steps, c.end, got)
		}
	}
}

func TestInputWithoutTextIsNoted(t *testing.T) {
	_, signatures := builtin()
	for log, want := range map[string]bool{
		"": true, "\n \n": true, "\x7fELF\x02\x01\x00\x00\xff\x90": true,
		"\x1b[0m完成\n": false, "\xff\xfeo\x00k\x00": false,
	} {
		noted := false
		testkit.Must(signatures.OnNoText(func() { noted = true }).Scan(t.Context(), JobLog, "", strings.NewReader(log)))
		if noted != want {
			t.Errorf("%q: noted = %t", log, noted)
		}
	}
}
