package proposed

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/testkit"
	"github.com/klaud-policy/klaud-policy/engine/internal/base/tree"
	"github.com/klaud-policy/klaud-policy/engine/internal/client/gitrepo"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/report"
	"github.com/klaud-policy/klaud-policy/engine/internal/observe/change"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
)

// edit holds files by their paths in the overlay.
type edit map[string]string

func (e edit) files() tree.Files {
	files := tree.Files{}
	for name, text := range e {
		files[policy.OverlayDir+"/"+name] = []byte(text)
	}
	return files
}

// review branches a change off a base, lets main move on, and reviews the change. This test
// binary is the child, as any program that uses the engine as a library would be.
func review(t *testing.T, base, main, proposal edit) ([]report.Finding, error) {
	t.Helper()
	repo, err := gitrepo.Init(t.Context(), t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	defer repo.Close()
	commit := func(e edit, message string, parents ...string) string {
		files := e.files()
		files[message] = []byte(message)
		id, err := repo.CreateCommit(t.Context(), gitrepo.NewCommit{Parents: parents, Files: files, Author: "contributor <c@example.com>", Message: message})
		if err != nil {
			t.Fatal(err)
		}
		return id
	}
	root := commit(base, "base")
	c := change.Commits{Repo: repo, Base: commit(main, "main", root), Head: commit(proposal, "change", root)}
	p, err := policy.Load(policy.In(repo.Tree(c.Base)))
	if err != nil {
		t.Fatal(err)
	}
	return Review(t.Context(), c, p)
}

func checkRule(condition string) string {
	return "package klaud.rules.team.mine\n\nfindings contains \"x\" if " + condition + "\n"
}

func TestFindings(t *testing.T) {
	const spacedSettings = "custom:\n  a: 1\n\n\n\n\nrules:\n  changelog/tail: {severity: error}\n"
	for name, c := range map[string]struct {
		base, main, proposal edit
		want                 []string
	}{
		"a sound edit":   {proposal: edit{"mine.rego": checkRule("input.pull.draft")}},
		"broken syntax":  {proposal: edit{"mine.rego": checkRule("(")}, want: []string{"policy/load .klaud-policy/mine.rego:4"}},
		"a stray file":   {proposal: edit{"setting.yaml": ""}, want: []string{"policy/load .klaud-policy/setting.yaml:1"}},
		"a failing test": {proposal: edit{"a_test.rego": "package a\n\ntest_a if false\n"}, want: []string{"policy/test .klaud-policy/a_test.rego:3"}},
		"a signature": {
			proposal: edit{"classify/a.yaml": "a:\n  class: infar\n  match: [a]\n  examples: [a]\n"},
			want:     []string{"policy/load .klaud-policy/classify/a.yaml:2"},
		},
		"it cannot excuse itself": {
			proposal: edit{"settings.yaml": "rules: {policy/test: {severity: off}}", "a_test.rego": "package a\n\ntest_a if false\n"},
			want:     []string{"policy/test .klaud-policy/a_test.rego:3"},
		},
		"a lifecycle that never ends": {
			proposal: edit{"again.rego": "package klaud.lifecycle.rules.again\n\n" +
				"proposals contains {\"rank\": 45, \"action\": \"smoke\", \"reason\": \"Again.\"}\n"},
			want: []string{"policy/verify .klaud-policy/again.rego:1"},
		},
		"it is tried as merged, where main has added what it reads": {
			base:     edit{"settings.yaml": spacedSettings},
			main:     edit{"settings.yaml": strings.Replace(spacedSettings, "a: 1", "a: 1\n  b: 2", 1)},
			proposal: edit{"mine.rego": checkRule("data.settings.custom.b == 0"), "settings.yaml": strings.Replace(spacedSettings, "error", "notice", 1)},
		},
		"and where main has taken it away": {
			base:     edit{"settings.yaml": "custom: {a: 1}"},
			main:     edit{"settings.yaml": "custom: {b: 1}"},
			proposal: edit{"mine.rego": checkRule("data.settings.custom.a == 0")},
			want:     []string{"policy/load .klaud-policy/mine.rego:3"},
		},
		"too much memory": {
			base:     edit{"settings.yaml": "proposed: {max_memory_mib: 256}"},
			proposal: edit{"mine.rego": checkRule(`count(concat(concat("", [s | some _ in numbers.range(1, 9999); s := "0123456789"]), ["" | some _ in numbers.range(1, 9999)])) < 0`)},
			want:     []string{"policy/limits :0"},
		},
		"too much time": {
			base:     edit{"settings.yaml": "proposed: {max_seconds: 1}"},
			proposal: edit{"mine.rego": checkRule("{ some a in numbers.range(1, 99999); some b in numbers.range(1, 99999); a + b < 0 }")},
			want:     []string{"policy/limits :0"},
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			findings, err := review(t, c.base, c.main, c.proposal)
			if err != nil {
				t.Fatal(err)
			}
			var got []string
			for _, finding := range findings {
				got = append(got, fmt.Sprintf("%s %s:%d", finding.Rule, finding.File, finding.Line))
				if finding.Severity != report.Error || finding.MessageZh == finding.Message || strings.Contains(finding.MessageZh, "{detail}") {
					t.Errorf("not an error in both languages: %+v", finding)
				}
			}
			if diff := cmp.Diff(c.want, got); diff != "" {
				t.Errorf("%s\n%+v", diff, findings)
			}
		})
	}
}

func TestAChildIsStartedOnlyForAnEditAndNotStartingIsNoFinding(t *testing.T) {
	t.TempDir() // The later ones are made beside it.
	t.Setenv("TMPDIR", os.DevNull)
	settings := edit{"settings.yaml": "custom: {a: 1}"}
	for name, c := range map[string]struct {
		base, main, proposal edit
		starts               bool
	}{
		"no overlay":            {},
		"an overlay left alone": {base: settings},
		"only main edits it":    {main: settings},
		"only its README":       {base: settings, proposal: edit{"README.md": "Ours."}},
		"an edit":               {proposal: settings, starts: true},
	} {
		findings, err := review(t, c.base, c.main, c.proposal)
		if len(findings) > 0 || c.starts != (err != nil) || c.starts && !strings.Contains(err.Error(), "starting the child process") {
			t.Errorf("%s: got %v, %v", name, findings, err)
		}
	}
}

func (e edit) overlay(t *testing.T) []policy.File {
	t.Helper()
	files, err := policy.In(e.files()).Read()
	if err != nil {
		t.Fatal(err)
	}
	return files
}

func TestSlowStepsRunOnlyWhenTheEditCanAffectThem(t *testing.T) {
	const scenario = "key: absent\nimage: a/b:v1\n"
	base := edit{"tests/a.yaml": scenario, "tests/b.yaml": scenario}
	for name, c := range map[string]struct {
		file, text string
		want       []string
	}{
		"a Rego test":      {"a_test.rego", "package a\n\ntest_a if true\n", nil},
		"one scenario":     {"tests/b.yaml", scenario + "capacity: none\n", []string{"b.yaml"}},
		"a log":            {"tests/job.log", "words", []string{"a.yaml", "b.yaml"}},
		"a check rule":     {"mine.rego", checkRule("input.pull.draft"), []string{"a.yaml", "b.yaml"}},
		"a lifecycle rule": {"settings.yaml", "rules: {lifecycle/smoke: {severity: off}}", []string{"a.yaml", "b.yaml", "verifying the lifecycle"}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			after := edit{"tests/a.yaml": scenario, "tests/b.yaml": scenario}
			after[c.file] = c.text
			encoded, err := json.Marshal(request{Current: base.overlay(t), Proposed: after.overlay(t)})
			var output bytes.Buffer
			if err := errors.Join(err, serve(t.Context(), bytes.NewReader(encoded), &output)); err != nil {
				t.Fatal(err)
			}
			got := slices.DeleteFunc([]string{"a.yaml", "b.yaml", "verifying the lifecycle"}, func(step string) bool {
				return !strings.Contains(output.String(), step+`"}`+"\n")
			})
			if !slices.Equal(got, c.want) {
				t.Errorf("ran %v, want %v", got, c.want)
			}
		})
	}
}

func TestWhereRunsStartIsVerifiedOnlyIfTheOverlayCanDependOnIt(t *testing.T) {
	const fitted = "lifecycle: {sweep_workflow: a.yml, smoke: {workflow: b.yml, inputs: {klaud-run: '', more: x}}"
	for name, c := range map[string]struct {
		proposed edit
		want     bool
	}{
		"alone":         {edit{"settings.yaml": fitted + "}"}, false},
		"with a budget": {edit{"settings.yaml": fitted + ", retries: {per_head: 3}}"}, true},
		"with a rule":   {edit{"settings.yaml": fitted + "}", "mine.rego": checkRule("input.pull.draft")}, true},
	} {
		files := c.proposed.overlay(t)
		testkit.Equal(t, name, request{Proposed: files}.changesLifecycle(testkit.Must(policy.LoadFiles(files))), c.want)
	}
}

// A built-in rule that decides by one of dispatchSettings would make it wrong to skip verify for them.
func TestOnlyTheDispatchStepReadsWhereRunsStart(t *testing.T) {
	root := testkit.Path("policy/lifecycle")
	mention := regexp.MustCompile(`.*(smoke\.(inputs|workflow)|sweep_workflow|step\.(inputs|workflow)).*`)
	var readers []string
	testkit.NoError(t, filepath.WalkDir(root, func(name string, _ fs.DirEntry, err error) error {
		if isCode(policy.File{Path: name}) {
			for range mention.FindAll(testkit.Must(os.ReadFile(name)), -1) {
				readers = append(readers, filepath.Base(name))
			}
		}
		return err
	}))
	testkit.Equal(t, "lines that read them", strings.Join(readers, " "), "steps.rego steps.rego")
}

func TestAChildThatEndsEarlyPassesNothing(t *testing.T) {
	if problems, err := readTrial([]byte(`{"Step": "loading"}`+"\n"), nil); err == nil {
		t.Errorf("got %v and no error", problems)
	}
}
