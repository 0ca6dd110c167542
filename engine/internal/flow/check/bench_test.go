package check

import (
	"bytes"
	"fmt"
	"maps"
	"slices"
	"testing"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/tree"
	"github.com/klaud-policy/klaud-policy/engine/internal/client/gitrepo"
	"github.com/klaud-policy/klaud-policy/engine/internal/observe/change"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
)

// largeTree has about as many configs and entries as the real repository, no two configs alike.
func largeTree(b *testing.B) tree.Files {
	files := exampleTree(b)
	master, entries := files[exampleMaster], files[exampleChangelog]
	for i := range 400 {
		if i < 100 {
			renamed := bytes.ReplaceAll(master, []byte("-agentic:"), fmt.Appendf(nil, "-agentic-%d:", i))
			files[exampleMaster] = slices.Concat(files[exampleMaster], bytes.ReplaceAll(renamed, []byte("conc-list: ["), fmt.Appendf(nil, "conc-list: [%d, ", 100+i)))
		}
		files[exampleChangelog] = slices.Concat(files[exampleChangelog], []byte("\n"), bytes.ReplaceAll(entries, []byte("pull/"), fmt.Appendf(nil, "pull/%d", i)))
	}
	return files
}

// coldPolicy has compiled nothing yet, as in a new process.
func coldPolicy(b *testing.B) *policy.Policy {
	p, err := policy.LoadFiles([]policy.File{{Path: "README.md", Overlay: true}})
	if err != nil {
		b.Fatal(err)
	}
	return p
}

func BenchmarkValidate(b *testing.B) {
	files := largeTree(b)
	for b.Loop() {
		if findings, err := Validate(b.Context(), files, coldPolicy(b)); err != nil || len(findings) > 0 {
			b.Fatal(findings, err)
		}
	}
}

func BenchmarkCheckImageBump(b *testing.B) {
	base := largeTree(b)
	head := maps.Clone(base)
	head[exampleMaster] = bytes.Replace(base[exampleMaster], []byte("v0.29.0"), []byte("v0.30.0"), 1)
	head[exampleChangelog] = slices.Concat(base[exampleChangelog], []byte("\n- config-keys: [dsv4-fp4-b200-vllm-agentic]\n  description: [Bump.]\n  pr-link: XXX\n"))
	subject := change.Subject{Base: base, Head: head, Files: []gitrepo.FileChange{{Path: exampleMaster}, {Path: exampleChangelog}}}
	for b.Loop() {
		if outcome, err := Judge(b.Context(), subject, coldPolicy(b)); err != nil || len(outcome.Findings) != 1 {
			b.Fatal(outcome.Findings, err)
		}
	}
}
