package check

import (
	"strings"
	"testing"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/testkit"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
)

func TestWhatASweepLeavesUncounted(t *testing.T) {
	entry := func(key string) treeEdit { return add(log, "\n"+smallEntry(key, "2")) }
	for name, c := range map[string]struct {
		edits     []treeEdit
		jobs      int
		uncounted string
	}{
		"a wildcard":                {[]treeEdit{entry("r*")}, 4, ""},
		"an unknown key":            {[]treeEdit{entry("red"), entry("blue")}, 2, "blue"},
		"a broken config":           {[]treeEdit{entry("r*"), swap(amd, "osl: 1024", "osl: long")}, 2, "red"},
		"a broken changelog":        {[]treeEdit{add(log, "\n- config-keys: [red\n")}, 0, log},
		"a misspelt flag":           {[]treeEdit{entry("red"), add(log, "  evals-olny: true\n")}, 0, log},
		"a bad description":         {[]treeEdit{add(log, "\n- config-keys: [red]\n  description: x\n  pr-link: XXX\n")}, 2, ""},
		"appending to a new config": {[]treeEdit{add(amd, smallConfig("pink")), entry("pink"), add(log, "  append-only: true\n")}, 0, "pink"},
	} {
		t.Run(name, func(t *testing.T) {
			sweep := testkit.Must(Judge(t.Context(), subjectOf(smallTree(), smallTree(c.edits...)), policy.Builtin())).Input.Sweep
			testkit.Equal(t, "jobs", sweep.Jobs, c.jobs)
			testkit.Equal(t, "uncounted", strings.Join(sweep.Uncounted, " "), c.uncounted)
		})
	}
	unchanged := testkit.Must(Judge(t.Context(), subjectOf(smallTree(), smallTree()), policy.Builtin()))
	testkit.Equal(t, "without an entry", unchanged.Input.Sweep, nil)
}
