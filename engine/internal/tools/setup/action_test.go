package setup

import (
	"crypto/sha256"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/testkit"
	"github.com/klaud-policy/klaud-policy/engine/internal/base/tree"
	"github.com/klaud-policy/klaud-policy/engine/internal/tools/scaffold"
)

const (
	releasedCommit = "1111111111111111111111111111111111111111"
	laterCommit    = "2222222222222222222222222222222222222222"
	archiveName    = "klaud-policy_v1.2.3_linux_amd64.tar.gz"
	downloads      = "owner/name/releases/download/v1.2.3/"
)

// actionWorld is a GitHub on loopback with one release, a cache, a small source tree and a stand-in for go.
type actionWorld struct {
	*testing.T

	server        fstest.MapFS
	url, dir, sum string
	cache         map[string][]byte
}

func newActionWorld(t *testing.T) *actionWorld {
	requirePrograms(t, "bash", "curl")
	w := &actionWorld{T: t, dir: t.TempDir(), cache: map[string][]byte{}}
	files := tree.Files{
		"action/go.mod": []byte("module example\n\ngo 1.26.0\n"), "action/go.sum": nil,
		"action/scripts/fetch-release.sh": testkit.Must(os.ReadFile(testkit.Path("scripts/fetch-release.sh"))),
		"release/klaud-policy":            []byte("#!/bin/sh\necho released\n"),
		"tools/go": []byte(`#!/bin/sh
while [ "$1" != -o ]; do shift; done
mkdir -p "$2" && printf '#!/bin/sh\necho compiled\n' >"$2/klaud-policy" && chmod +x "$2/klaud-policy"`),
	}
	for _, folder := range []string{"cmd", "engine", "internal", "policy", "schema"} {
		files["action/"+folder+"/file"] = nil
	}
	testkit.Must(scaffold.Write(w.dir, files))
	for _, program := range []string{"release/klaud-policy", "tools/go"} {
		testkit.NoError(t, os.Chmod(filepath.Join(w.dir, program), 0o755))
	}
	archive := testkit.Must(exec.CommandContext(t.Context(), "tar", "-czf", "-", "-C", filepath.Join(w.dir, "release"), "klaud-policy").Output())
	w.sum = fmt.Sprintf("%x", sha256.Sum256(archive))
	w.server = fstest.MapFS{
		// This is git's protocol for a server of plain files. The tag is an annotated one.
		"owner/name/HEAD":        {Data: []byte("ref: refs/heads/main\n")},
		"owner/name/info/refs":   {Data: []byte(laterCommit + "\trefs/heads/main\n" + strings.Repeat("a", 40) + "\trefs/tags/v1.2.3\n" + releasedCommit + "\trefs/tags/v1.2.3^{}\n")},
		downloads + archiveName:  {Data: archive},
		downloads + "SHA256SUMS": {Data: []byte(strings.Repeat("0", 64) + "  klaud-policy_v1.2.3_darwin_arm64.tar.gz\n" + w.sum + "  " + archiveName + "\n")},
	}
	server := httptest.NewServer(http.FileServerFS(w.server))
	t.Cleanup(server.Close)
	w.url = server.URL
	return w
}

// use runs every step of action.yml. It returns what the binary on PATH then prints, whether Go was set up, and the log.
func (w *actionWorld) use(c contexts, env ...string) (binary string, usedGo bool, log string) {
	temp := w.TempDir()
	c["runner.temp"], c["github.action_path"], c["github.action_repository"] = temp, filepath.Join(w.dir, "action"), "owner/name"
	env = append([]string{
		"RUNNER_TEMP=" + temp, "RUNNER_OS=Linux", "RUNNER_ARCH=X64", "GITHUB_SERVER_URL=" + w.url, "GITHUB_PATH=" + filepath.Join(temp, "path"),
		"GITHUB_ACTION_PATH=" + c["github.action_path"], "GITHUB_WORKSPACE=" + filepath.Join(w.dir, "workspace"),
	}, env...)
	for _, s := range readYAML[struct{ Runs struct{ Steps []step } }](w.T, "action.yml").Runs.Steps {
		action, _, _ := strings.Cut(s.Uses, "@")
		file, key := filepath.Join(c.fill(s.With["path"]), "klaud-policy"), c.fill(s.With["key"])
		switch {
		case !c.holds(s.If):
		case action == "actions/setup-go":
			testkit.Equal(w, "Go's version", c.fill(s.With["go-version"]), "1.26")
			env, usedGo = append(env, "PATH="+filepath.Join(w.dir, "tools")+":"+os.Getenv("PATH")), true
		case action == "actions/cache/save":
			w.cache[key] = testkit.Must(os.ReadFile(file))
		case action == "actions/cache/restore":
			if c["steps.cache.outputs.cache_primary_key"] = key; w.cache[key] != nil {
				c["steps.cache.outputs.cache_hit"] = "true"
				testkit.NoError(w, os.MkdirAll(filepath.Dir(file), 0o755))
				testkit.NoError(w, os.WriteFile(file, w.cache[key], 0o755))
			}
		default:
			log += c.run(w.T, s, env...)
		}
	}
	onPath := strings.TrimSpace(string(testkit.Must(os.ReadFile(filepath.Join(temp, "path")))))
	printed := testkit.Must(exec.CommandContext(w.Context(), "sh", filepath.Join(onPath, "klaud-policy")).Output())
	return strings.TrimSpace(string(printed)), usedGo, log
}

func TestTheActionTakesOnlyAVerifiedReleaseOfItsOwnCommit(t *testing.T) {
	for name, test := range map[string]struct {
		ref     string
		prepare func(*actionWorld, contexts) (env []string)
		// why is in the log if the release is not taken.
		why string
	}{
		"the commit of a release": {ref: releasedCommit},
		"its tag":                 {ref: "v1.2.3"},
		"the checksum of the input": {ref: releasedCommit, prepare: func(w *actionWorld, c contexts) []string {
			c["inputs.sha256"] = strings.ToUpper(w.sum)
			return nil
		}},
		"another commit": {ref: laterCommit, why: "has no release archive"},
		"a damaged archive": {ref: releasedCommit, why: "::warning::" + archiveName + " is not used", prepare: func(w *actionWorld, _ contexts) []string {
			w.server[downloads+archiveName].Data = append(w.server[downloads+archiveName].Data, 0)
			return nil
		}},
		"another checksum in the input": {ref: releasedCommit, why: "should be abc", prepare: func(_ *actionWorld, c contexts) []string {
			c["inputs.sha256"] = "abc"
			return nil
		}},
		"no checksums": {ref: releasedCommit, why: "has no release archive", prepare: func(w *actionWorld, _ contexts) []string {
			delete(w.server, downloads+"SHA256SUMS")
			return nil
		}},
		"a private repository": {ref: releasedCommit, why: "cannot be read", prepare: func(w *actionWorld, _ contexts) []string {
			clear(w.server)
			return nil
		}},
		"another platform": {ref: releasedCommit, why: "linux_arm64", prepare: func(*actionWorld, contexts) []string { return []string{"RUNNER_ARCH=ARM64"} }},
		"a vendored copy": {ref: releasedCommit, why: "part of the repository", prepare: func(w *actionWorld, _ contexts) []string {
			return []string{"GITHUB_WORKSPACE=" + w.dir}
		}},
	} {
		t.Run(name, func(t *testing.T) {
			w, c := newActionWorld(t), contexts{"github.action_ref": test.ref}
			var env []string
			if test.prepare != nil {
				env = test.prepare(w, c)
			}
			binary, usedGo, log := w.use(c, env...)
			testkit.Equal(t, "the binary", binary, map[bool]string{true: "released", false: "compiled"}[test.why == ""])
			testkit.Equal(t, "Go was set up", usedGo, test.why != "")
			testkit.Contains(t, log, test.why)
		})
	}
}

func TestAPushWarmsTheCacheForChecks(t *testing.T) {
	w := newActionWorld(t)
	compiles := func(event string) bool {
		binary, usedGo, _ := w.use(contexts{"github.action_ref": laterCommit, "github.event_name": event})
		testkit.Equal(t, "the binary", binary, "compiled")
		return usedGo
	}
	testkit.Equal(t, "a check before any push compiles", compiles("pull_request_target"), true)
	testkit.Equal(t, "the push compiles", compiles("push"), true)
	testkit.Equal(t, "a check after it compiles", compiles("pull_request_target"), false)

	testkit.NoError(t, os.WriteFile(filepath.Join(w.dir, "action/policy/file"), []byte("edited"), 0o644))
	testkit.Equal(t, "a check of edited source compiles", compiles("workflow_run"), true)
}
