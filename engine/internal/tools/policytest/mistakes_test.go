package policytest

import (
	"flag"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/rogpeppe/go-internal/txtar"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/testkit"
	"github.com/klaud-policy/klaud-policy/engine/internal/base/tree"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
)

var update = flag.Bool("update", false, "rewrite the expected problems in testdata")

var exampleRepo = tree.Dir(testkit.Path("examples/repo"))

// test runs all tests of an overlay, as `policy test` does.
func test(t *testing.T, overlay policy.Overlay) Result {
	t.Helper()
	files, err := overlay.Read()
	if err != nil {
		return Unloadable(err)
	}
	report, _, err := Run(t.Context(), Options{Overlay: files, Repository: exampleRepo})
	if err != nil {
		t.Fatal(err)
	}
	return report
}

func problemsIn(report Result) string {
	var lines strings.Builder
	for _, test := range report.Tests {
		for _, problem := range test.Problems {
			lines.WriteString(problem.Error() + "\n")
		}
	}
	return lines.String()
}

func TestEachMistakeIsReportedAtItsPlace(t *testing.T) {
	const path = "testdata/mistakes.txtar"
	archive, err := txtar.ParseFile(path)
	if err != nil {
		t.Fatal(err)
	}
	overlays, wants := map[string]tree.Files{}, map[string]*txtar.File{}
	for i, file := range archive.Files {
		name, inner, _ := strings.Cut(file.Name, "/")
		if overlays[name] == nil {
			overlays[name] = tree.Files{}
		}
		if inner == "want" {
			wants[name] = &archive.Files[i]
		} else {
			overlays[name][inner] = file.Data
		}
	}
	if *update {
		t.Cleanup(func() {
			if err := os.WriteFile(path, txtar.Format(archive), 0o644); err != nil {
				t.Error(err)
			}
		})
	}
	// Where on its line an endless rule is stopped varies.
	stopped := regexp.MustCompile(`:\d+(: the policy ran longer)`)
	// The list of top-level settings grows with each new area.
	areas := regexp.MustCompile(`(mapping with|fields here are) [\w, ]*\bclassify\b.*`)
	for _, name := range slices.Sorted(maps.Keys(overlays)) {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			got := problemsIn(test(t, policy.Overlay{Tree: overlays[name], Dir: ".", Name: "."}))
			if file, _, _ := strings.Cut(got, ":"); overlays[name][file] == nil {
				t.Errorf("no file of the overlay is blamed: %s", got)
			}
			if got = areas.ReplaceAllString(stopped.ReplaceAllString(got, "$1"), "$1 ..."); *update {
				wants[name].Data = []byte(got)
			} else if diff := cmp.Diff(string(wants[name].Data), got); diff != "" {
				t.Error(diff)
			}
		})
	}
}
