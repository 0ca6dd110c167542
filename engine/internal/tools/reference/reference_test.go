package reference

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/testkit"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
)

func TestReferenceIsCurrent(t *testing.T) {
	want, err := Page(policy.Builtin())
	if err != nil {
		t.Fatal(err)
	}
	got, err := os.ReadFile(testkit.Path("docs/reference.md"))
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(strings.Split(string(got), "\n"), strings.Split(string(want), "\n")); diff != "" {
		t.Errorf("docs/reference.md is out of date; run `go generate ./engine/internal/tools/reference`:\n%s", diff)
	}
}

func TestEveryLinkHasItsHeading(t *testing.T) {
	page, err := Page(policy.Builtin())
	if err != nil {
		t.Fatal(err)
	}
	headings := map[string]int{}
	for _, match := range regexp.MustCompile(`(?m)^#+ (.+)`).FindAllSubmatch(page, -1) {
		headings[strings.NewReplacer(" ", "-", "`", "").Replace(strings.ToLower(string(match[1])))]++
	}
	for _, match := range regexp.MustCompile(`\]\(#([^)]+)\)`).FindAllSubmatch(page, -1) {
		if count := headings[string(match[1])]; count != 1 {
			t.Errorf("%d headings are called %s", count, match[1])
		}
	}
}
