package setup

import (
	"flag"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/testkit"
	"github.com/klaud-policy/klaud-policy/engine/internal/base/tree"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
)

var update = flag.Bool("update", false, "rewrite examples/workflows from the templates")

// The templates are the only source. The examples show them filled for InferenceX, with a vendored action.
func TestTheExamplesAreWhatInitWrites(t *testing.T) {
	in, _, err := gather(tree.Files{
		".github/workflows/run-sweep.yml": []byte("name: Run Sweep"),
		".github/workflows/e2e-tests.yml": []byte("name: End-to-End Tests"),
	}, policy.Builtin())
	testkit.NoError(t, err)
	d := draft{InitOptions: InitOptions{Action: VendoredAction}, policy: policy.Builtin()}
	testkit.NoError(t, d.fitWorkflows(t.Context(), in))
	rendered := testkit.Must(d.values.render())

	examples := tree.Dir(testkit.Path("examples/workflows"))
	for name, text := range rendered {
		if *update {
			testkit.NoError(t, os.WriteFile(filepath.Join(string(examples), name), text, 0o644))
		}
		testkit.Equal(t, name+", which -update rewrites", string(testkit.Must(tree.ReadOptional(examples, name))), string(text))
	}
	testkit.Equal(t, "the examples", testkit.Must(examples.List(".")), slices.Sorted(maps.Keys(rendered)))
}

func TestOnlyAPinnedOrVendoredActionIsAccepted(t *testing.T) {
	const commit = "0123456789abcdef0123456789abcdef01234567"
	for action, accepted := range map[string]bool{
		"owner/name@" + commit:            true,
		"owner/tools/klaud@" + commit:     true,
		"./.github/klaud-policy":          true,
		"owner/name":                      false,
		"owner/name@v1":                   false,
		"owner/name@" + commit[:12]:       false,
		"name@" + commit:                  false,
		"owner/name@" + commit + "\n":     false,
		"owner/name@" + commit + " # why": false,
		"./../elsewhere":                  false,
		"/absolute":                       false,
	} {
		testkit.Equal(t, action, CheckAction(action) == nil, accepted)
	}
}

func TestNamesAndSettingsStayTextInAWorkflow(t *testing.T) {
	testkit.Equal(t, "filters", filters([]string{`!C++ [x]: "a", b`, "扫描"}), `["\\!C\\+\\+ \\[x\\]: \"a\", b", "扫描"]`)
	testkit.Equal(t, "literal", testkit.Must(literal("bot's")), "'bot''s'")
	if _, err := literal("two\nlines"); err == nil {
		t.Error("a line break was accepted")
	}
}
