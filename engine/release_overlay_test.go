package engine_test

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"errors"
	"io"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/testkit"
	"github.com/klaud-policy/klaud-policy/engine/internal/base/tree"
	"github.com/klaud-policy/klaud-policy/engine/internal/client/gitrepo"
	"github.com/klaud-policy/klaud-policy/engine/internal/decide"
	"github.com/klaud-policy/klaud-policy/engine/internal/flow/check"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/report"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/saved"
	"github.com/klaud-policy/klaud-policy/engine/internal/observe/change"
	"github.com/klaud-policy/klaud-policy/engine/internal/observe/classify"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
)

// releasedFiles returns the first release's policy/ and schema/, without their tests, by their paths in an overlay.
func releasedFiles() tree.Files {
	archive := tar.NewReader(testkit.Must(gzip.NewReader(bytes.NewReader(testkit.Must(os.ReadFile("testdata/release/builtin.tar.gz"))))))
	files := tree.Files{}
	for {
		header, err := archive.Next()
		if errors.Is(err, io.EOF) {
			return files
		}
		files[strings.TrimPrefix(testkit.Must(header, err).Name, "policy/")] = testkit.Must(io.ReadAll(archive))
	}
}

func TestAnOverlayOfAllReleasedFilesWorks(t *testing.T) {
	t.Parallel()
	requireWorkingOverlay(t, releasedFiles())
}

// The built-in examples run too, so a newer signature must not contradict a released one from another file.
func TestAnOverlayOfTheReleasedSignaturesPassesTheExamples(t *testing.T) {
	t.Parallel()
	files := releasedFiles()
	maps.DeleteFunc(files, func(path string, _ []byte) bool { return !strings.HasPrefix(path, "classify/signatures/") })
	p := testkit.Must(policy.Load(policy.Overlay{Tree: files, Dir: ".", Name: "."}))
	results := testkit.Must(testkit.Must(classify.Load(p)).RunExamples(t.Context(), p))
	testkit.Equal(t, "has copies and examples", len(files) > 0 && len(results) > 0, true)
	for _, result := range results {
		testkit.Is(t, result.Err, nil)
	}
}

func TestAnOverlayOfEachReleasedFileWorks(t *testing.T) {
	if testing.Short() {
		t.Skip("this compiles the policy once for each file")
	}
	released := releasedFiles()
	for _, file := range policy.BuiltinFiles() {
		if bytes.Equal(released[file.Path], file.Data) {
			delete(released, file.Path) // The copy would change nothing.
		}
	}
	for _, path := range slices.Sorted(maps.Keys(released)) {
		t.Run(path, func(t *testing.T) {
			t.Parallel()
			requireWorkingOverlay(t, tree.Files{path: released[path]})
		})
	}
}

// editedTree is a tree with one file replaced.
type editedTree struct {
	tree.Tree
	path string
	data []byte
}

func (e editedTree) Read(path string) ([]byte, error) {
	if path == e.path {
		return e.data, nil
	}
	return e.Tree.Read(path)
}

func failedRules(findings []report.Finding) []string {
	var rules []string
	for _, finding := range findings {
		if finding.Severity == report.Error {
			rules = append(rules, finding.Rule)
		}
	}
	return slices.Compact(slices.Sorted(slices.Values(rules)))
}

// requireWorkingOverlay asks one question of each of validate, check, classify and the lifecycle.
func requireWorkingOverlay(t *testing.T, files tree.Files) {
	t.Helper()
	ctx := t.Context()
	p, err := policy.Load(policy.Overlay{Tree: files, Dir: ".", Name: "."})
	testkit.NoError(t, err)
	base := tree.Dir(testkit.Path("examples/repo"))
	testkit.Equal(t, "mistakes", append(p.Tolerated(ctx), testkit.Must(p.Paths().Missing(base))...), nil)

	const master = "inferencex-e2e/configs/nvidia-master.yaml"
	edit := func(from, to string) tree.Tree {
		return editedTree{base, master, bytes.Replace(testkit.Must(base.Read(master)), []byte(from), []byte(to), 1)}
	}
	findings, err := check.Validate(ctx, edit("  precision:", "  precison:"), p)
	testkit.NoError(t, err)
	testkit.Contains(t, strings.Join(failedRules(findings), " "), "config/unknown-field")
	findings, err = check.Validate(ctx, base, p)
	testkit.NoError(t, err)
	testkit.Equal(t, "errors in a valid tree", failedRules(findings), nil)

	bump := change.Subject{Base: base, Head: edit("v0.29.0", "v0.30.0"), Files: []gitrepo.FileChange{{Path: master, Status: "modified"}}}
	outcome, err := check.Judge(ctx, bump, p)
	testkit.NoError(t, err)
	testkit.Equal(t, "errors in a bump without an entry", failedRules(outcome.Findings), []string{"changelog/missing-entry"})

	signatures, err := classify.Load(p)
	testkit.NoError(t, err)
	matches, err := signatures.Scan(ctx, classify.JobLog, "job.log", strings.NewReader(signatures.Example("gpu-oom")))
	testkit.NoError(t, err)
	cause, err := classify.Pick(ctx, p, matches)
	testkit.NoError(t, err)
	testkit.Equal(t, "class", cause.Class, "gpu-oom")

	stored, err := saved.Read(p, "snapshot", testkit.Must(os.ReadFile(testkit.Path("examples/snapshots/out-of-memory.yaml"))))
	testkit.NoError(t, err)
	decision, err := decide.Saved(ctx, p, stored.Snapshot)
	testkit.NoError(t, err)
	testkit.Equal(t, "action", decision.Action, "repair")
}
