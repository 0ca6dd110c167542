package pullcheck_test

import (
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/testkit"
	"github.com/klaud-policy/klaud-policy/engine/internal/base/tree"
	"github.com/klaud-policy/klaud-policy/engine/internal/client/dashboard"
	"github.com/klaud-policy/klaud-policy/engine/internal/client/githubapi"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/results"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
	"github.com/klaud-policy/klaud-policy/engine/internal/project"
	"github.com/klaud-policy/klaud-policy/engine/internal/project/matrix"
	"github.com/klaud-policy/klaud-policy/engine/internal/sim/dashboardsim"
	"github.com/klaud-policy/klaud-policy/engine/internal/sim/githubsim"
	"github.com/klaud-policy/klaud-policy/engine/internal/sim/githubsim/githubtest"
)

var example = testkit.Path("examples/repo")

const (
	key       = "dsr1-fp8-mi355x-sglang"
	master    = "inferencex-e2e/configs/amd-master.yaml"
	changelog = "inferencex-e2e/perf-changelog.yaml"
	recipe    = "inferencex-e2e/benchmarks/single_node/srt-slurm-recipes/dsr1/sglang/mi355x-fp8/8k1k.yaml"
	floors    = "inferencex-e2e/infx/evals/thresholds.yaml"
	overlay   = ".klaud-policy/settings.yaml"

	sweepLabel = "full-sweep-fail-fast"
	goodTitle  = "Update the image / 更新镜像"
	goodBody   = "This updates the image of one config.\n\n<details><summary>中文</summary>\n\n更新一个配置的镜像。\n\n</details>\n\n" +
		"<details><summary>AI model disclosure</summary>\n\nNo AI used\n\n</details>\n"
)

func entry(configKey, number string) string {
	return "\n- config-keys:\n    - " + configKey + "\n  description:\n    - \"Update the image.\"\n" +
		"  pr-link: https://github.com/SemiAnalysisAI/InferenceX/pull/" + number + "\n"
}

// world is the example repository on a simulated GitHub, with a dashboard that has published key.
type world struct {
	*githubtest.Server

	t                  *testing.T
	author, maintainer githubsim.Person
	dashboard          *dashboardsim.Server
	expected           results.Expected
	// next is how the next attempt of a sweep goes.
	next  githubsim.Outcome
	clone string
	// event is the payload that starts each check in this process, or "" for --pr 1.
	event string
}

func newWorld(t *testing.T, options githubsim.Options) *world {
	t.Helper()
	t.Parallel()
	w := &world{t: t}
	options.Start = time.Date(2020, time.January, 1, 0, 0, 0, 0, time.UTC) // before the binary's clock
	options.Plan = func(githubsim.Attempt) githubsim.Outcome { return w.next }
	w.Server = githubtest.New(t, options)
	w.author, w.maintainer = w.As(githubtest.Contributor), w.As(githubtest.Maintainer)

	files := map[string]string{}
	for _, name := range testkit.Must(tree.Dir(example).List(".")) {
		files[name] = string(testkit.Must(fs.ReadFile(os.DirFS(example), name)))
	}
	w.maintainer.Push(githubsim.Commit{Branch: "main", Files: files})
	w.maintainer.Push(githubsim.Commit{Branch: "main", Message: "Give a shallow clone something to lack"})
	w.clone = t.TempDir()
	w.git("clone", "--quiet", "--depth=1", "file://"+w.Dir(), ".")

	published := testkit.Must(project.Open(tree.Dir(example), policy.Builtin()))
	w.expected = matrix.Expect(testkit.Must(matrix.Plan(t.Context(), published, []string{key})))
	w.dashboard = dashboardsim.New(testkit.Must(dashboard.LoadSettings(policy.Builtin())), w)
	w.dashboard.Publish(w.expected, "2019-12-01")
	return w
}

func (w *world) git(args ...string) string {
	w.t.Helper()
	output, err := exec.CommandContext(w.t.Context(), "git", append([]string{"-C", w.clone}, args...)...).CombinedOutput()
	if err != nil {
		w.t.Fatalf("git %v: %v\n%s", args, err, output)
	}
	return strings.TrimSpace(string(output))
}

func (w *world) read(branch, file string) string { return testkit.Must(w.ReadFile(branch, file)) }

func (w *world) replaced(branch, file, from, to string) map[string]string {
	return map[string]string{file: strings.Replace(w.read(branch, file), from, to, 1)}
}

func (w *world) bumpFiles() map[string]string {
	files := w.replaced("main", master, "v0.5.22", "v0.5.23")
	files[changelog] = w.read("main", changelog) + entry(key, "1")
	return files
}

// openBump opens pull request 1, a faultless image bump on the branch "topic".
func (w *world) openBump() (head string) {
	head = w.author.Push(githubsim.Commit{Branch: "topic", Files: w.bumpFiles()})
	w.author.Open(githubapi.NewPull{Title: goodTitle, Body: goodBody, Head: "topic"})
	return head
}

// pushLauncher changes a file that may change any measurement.
func (w *world) pushLauncher() string {
	return w.author.Push(githubsim.Commit{Branch: "topic", Files: map[string]string{"launch.py": w.Now().String()}})
}

// sync moves main by an entry and these files, then merges it with our entry last and any extras.
func (w *world) sync(onMain, extra map[string]string) {
	merged := map[string]string{changelog: w.read("main", changelog) + entry("dsv4-fp4-b200-vllm-agentic", "9")}
	maps.Copy(merged, onMain)
	main := w.maintainer.Push(githubsim.Commit{Branch: "main", Files: merged})
	merged[changelog] += entry(key, "1")
	maps.Copy(merged, extra)
	w.author.Push(githubsim.Commit{Branch: "topic", Message: "Merge main [skip-sweep]", Merges: main, Files: merged})
	w.settle()
}

func (w *world) measuring(measured results.Expected, run dashboardsim.Run) githubsim.Outcome {
	job := githubsim.Job{Name: "benchmark"}
	for _, a := range testkit.Must(dashboardsim.Artifacts(measured, run)) {
		job.Artifacts = append(job.Artifacts, githubsim.Artifact{Name: a.Name, Files: map[string][]byte{a.File: a.Content}})
	}
	return githubsim.Outcome{Jobs: []githubsim.Job{job}}
}

func (w *world) slower(percent float64) githubsim.Outcome {
	return w.measuring(w.expected, dashboardsim.Run{SlowerPercent: percent})
}

// sweep runs one to its end and takes the label off again. It returns the run's id.
func (w *world) sweep(outcome githubsim.Outcome) int64 {
	w.next = outcome
	w.maintainer.Label(1, sweepLabel)
	runs := w.State().Runs
	w.settle()
	w.maintainer.Unlabel(1, sweepLabel)
	w.settle()
	return runs[len(runs)-1].ID
}

func (w *world) settle() {
	for w.AdvanceToNext() {
	}
}

func (w *world) head() string { return w.State().Pulls[0].Head.SHA }

// states returns those of the check's statuses on a commit, oldest first.
func (w *world) states(sha string) []string {
	states := []string{}
	for _, status := range w.State().Statuses[sha] {
		if status.Context == "klaud-policy" {
			states = append(states, status.State)
		}
	}
	return states
}

func (w *world) state(sha string) string {
	states := append([]string{"none"}, w.states(sha)...)
	return states[len(states)-1]
}

func (w *world) file(content string) string {
	name := filepath.Join(w.t.TempDir(), "file")
	if err := os.WriteFile(name, []byte(content), 0o600); err != nil {
		w.t.Fatal(err)
	}
	return name
}
