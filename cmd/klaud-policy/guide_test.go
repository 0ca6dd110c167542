package main

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// Each heading of the guide is followed by the whole of one overlay: code blocks that start with their file's name.
func TestTheGuidesOverlaysPassPolicyTest(t *testing.T) {
	guide, err := os.ReadFile("../../docs/policy.md")
	if err != nil {
		t.Fatal(err)
	}
	block := regexp.MustCompile("(?s)```\\w+\n((?:#|//) \\.klaud-policy/(\\S+)\n.*?)```")
	for _, section := range strings.Split(string(guide), "\n### ")[1:] {
		heading, _, _ := strings.Cut(section, "\n")
		t.Run(heading, func(t *testing.T) {
			t.Parallel()
			overlay, files := t.TempDir(), block.FindAllStringSubmatch(section, -1)
			if len(files) == 0 {
				t.Fatal("the section shows no file")
			}
			for _, file := range files {
				path := filepath.Join(overlay, file[2])
				if err := os.MkdirAll(filepath.Dir(path), 0o750); err != nil {
					t.Fatal(err)
				}
				if err := os.WriteFile(path, []byte(file[1]), 0o600); err != nil {
					t.Fatal(err)
				}
			}
			var out strings.Builder
			if status := run(t.Context(), []string{"policy", "test", "--repo", "../../examples/repo", "--policy", overlay}, &out, &out); status != exitPassed {
				t.Errorf("exit status %d:\n%s", status, out.String())
			}
		})
	}
}
