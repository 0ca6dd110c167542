package check

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/rogpeppe/go-internal/txtar"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/testkit"
	"github.com/klaud-policy/klaud-policy/engine/internal/base/tree"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/report"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
)

// Each archive in schema/testdata is a tree. A line that must get a finding ends in a comment
// "# error: WORDS" or "# warning: WORDS", several joined by " && "; no other line may get one.
func TestSchemaCases(t *testing.T) {
	archives, _ := filepath.Glob(testkit.Path("schema/testdata/*.txtar"))
	if len(archives) == 0 {
		t.Fatal("no cases")
	}
	for _, name := range archives {
		t.Run(filepath.Base(name), func(t *testing.T) {
			files := readArchive(t, name)
			findings, err := Validate(t.Context(), files, policy.Builtin())
			if err != nil {
				t.Fatal(err)
			}
			if diff := cmp.Diff([]string(nil), unexpected(files, findings)); diff != "" {
				t.Error(diff)
			}
		})
	}
}

func readArchive(t testing.TB, name string) tree.Files {
	data, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	files := tree.Files{}
	for _, file := range txtar.Parse(data).Files {
		files[file.Name] = file.Data
	}
	return files
}

// unexpected lists the expectations that no finding meets, and the findings that none expects.
func unexpected(files tree.Files, findings []report.Finding) []string {
	var wrong []string
	expectation := regexp.MustCompile(`(?:#|&&) (error|warning): ([^&]*[^& ])`)
	for path, data := range files {
		for i, line := range strings.Split(string(data), "\n") {
			for _, want := range expectation.FindAllStringSubmatch(line, -1) {
				met := slices.IndexFunc(findings, func(f report.Finding) bool {
					return f.File == path && f.Line == i+1 && string(f.Severity) == want[1] && strings.Contains(f.Message+" | "+f.Help, want[2])
				})
				if met < 0 {
					wrong = append(wrong, fmt.Sprintf("%s:%d: no %s", path, i+1, want[0]))
					continue
				}
				if text := findings[met].Message + findings[met].Help + findings[met].MessageZh + findings[met].HelpZh; regexp.MustCompile(`\{[a-z-]+\}|breach\.`).MatchString(text) {
					wrong = append(wrong, "not worded: "+text)
				}
				findings = slices.Delete(findings, met, met+1)
			}
		}
	}
	for _, f := range findings {
		wrong = append(wrong, fmt.Sprintf("%s:%d: unexpected %s: %s | %s", f.File, f.Line, f.Severity, f.Message, f.Help))
	}
	return wrong
}
