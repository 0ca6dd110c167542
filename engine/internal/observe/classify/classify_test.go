package classify

import (
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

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
}

func fixtures(t testing.TB) []fixture {
	t.Helper()
	var all []fixture
	for _, name := range []string{"decoys.txtar", "reported.txtar"} {
		archive, err := txtar.ParseFile(filepath.Join("testdata", name))
		if err != nil {
			t.Fatal(err)
		}
		for _, file := range archive.Files {
			f := fixture{name: file.Name, class: filepath.Dir(file.Name)}
			before, after, marked := strings.Cut(string(file.Data), ">>>")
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
		if got := causeOf(t, f.log); got.Class != f.class || f.line != 0 && got.Line != f.line {
			t.Errorf("%s: got %s at line %d by %q, want line %d", f.name, got.Class, got.Line, got.Signature, f.line)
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
	for _, p := range signatures.patterns {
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
		if replayed, err := Pick(t.Context(), p, kept); err != nil || replayed != cause {
			t.Errorf("%s: the kept matches give %+v, error %v", name, replayed, err)
		}
	}
}
