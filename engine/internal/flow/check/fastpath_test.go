package check

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/testkit"
	"github.com/klaud-policy/klaud-policy/engine/internal/base/tree"
	"github.com/klaud-policy/klaud-policy/engine/internal/client/gitrepo"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/report"
	"github.com/klaud-policy/klaud-policy/engine/internal/observe/change"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
)

const (
	exampleMaster    = "inferencex-e2e/configs/nvidia-master.yaml"
	exampleChangelog = "inferencex-e2e/perf-changelog.yaml"
)

func exampleTree(t testing.TB) tree.Files {
	dir := tree.Dir(testkit.Path("examples/repo"))
	paths, err := dir.List(".")
	if err != nil {
		t.Fatal(err)
	}
	files := tree.Files{}
	for _, path := range paths {
		if files[path], err = dir.Read(path); err != nil {
			t.Fatal(err)
		}
	}
	return files
}

// mutate makes a few of the slips that people make in a file's lines.
func mutate(t *rapid.T, text []byte) []byte {
	lines := slices.Collect(strings.Lines(string(text)))
	values := []string{"0", "3", `"8"`, "true", "null", "x", "[]", "[4]", "{}", "dram", "cluster:x", "vllm/vllm-openai:v9"}
	for range rapid.IntRange(0, 2).Draw(t, "slips") {
		at := rapid.IntRange(0, len(lines)-1).Draw(t, "line")
		name, _, _ := strings.Cut(lines[at], ": ")
		name = strings.TrimSuffix(name, "\n")
		lines[at] = rapid.SampledFrom([]string{
			"", lines[at] + lines[at], "# note\n" + lines[at], strings.Replace(lines[at], ":", "s:", 1),
			name + ": " + rapid.SampledFrom(values).Draw(t, "value") + "\n",
			strings.Replace(lines[at], "tp: ", "dcp-size: 3, hardware: x, tp: ", 1), strings.Replace(lines[at], "none", "dram", 1),
		}).Draw(t, "slip")
	}
	return []byte(strings.Join(lines, ""))
}

// plainPolicy has an overlay that changes nothing, which turns off every shortcut in the choice
// of Rego modules.
func plainPolicy(t *testing.T) *policy.Policy {
	p, err := policy.Load(policy.In(tree.Files{
		".klaud-policy/plain.cue":  []byte("package schema\n#Config: {}\n"),
		".klaud-policy/plain.rego": []byte("package klaud.rules.plain.none\n\nfindings := set()\n"),
	}))
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// wholeOnly ends each file in a way that makes the reader parse it in one piece.
func wholeOnly(files tree.Files) tree.Files {
	files = maps.Clone(files)
	files[exampleMaster] = append(slices.Clone(files[exampleMaster]), "...\n"...)
	return files
}

func TestShortcutsChangeNoFinding(t *testing.T) {
	base, plain := exampleTree(t), plainPolicy(t)
	entry := "\n- config-keys: [dsv4-fp4-b200-vllm-agentic]\n  description: [Tune it.]\n  pr-link: XXX\n"
	rapid.Check(t, func(t *rapid.T) {
		head := maps.Clone(base)
		head[exampleMaster] = mutate(t, base[exampleMaster])
		head[exampleChangelog] = slices.Concat(base[exampleChangelog], mutate(t, []byte(entry)))
		files := []gitrepo.FileChange{{Path: exampleMaster, Status: "modified"}}

		fast, err := Judge(t.Context(), change.Subject{Base: base, Head: head, Files: files}, policy.Builtin())
		if err != nil {
			t.Fatal(err)
		}
		slow, err := Judge(t.Context(), change.Subject{Base: wholeOnly(base), Head: wholeOnly(head), Files: files}, plain)
		if err != nil {
			t.Fatal(err)
		}
		if got, want := report.New(fast.Findings).Verdict, report.New(slow.Findings).Verdict; got != want {
			t.Fatalf("%s with shortcuts, %s without:\n%s", got, want, cmp.Diff(slow.Findings, fast.Findings))
		}
		// Parsing by section also reports what follows a syntax error.
		if !slices.ContainsFunc(slow.Findings, func(f report.Finding) bool { return f.Rule == "config/syntax" }) {
			if diff := cmp.Diff(slow.Findings, fast.Findings); diff != "" {
				t.Fatal(diff)
			}
		}
	})
}
