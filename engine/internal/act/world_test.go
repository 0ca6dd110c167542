package act_test

import (
	"context"
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/klaud-policy/klaud-policy/engine/internal/act"
	"github.com/klaud-policy/klaud-policy/engine/internal/act/lease"
	"github.com/klaud-policy/klaud-policy/engine/internal/base/testkit"
	"github.com/klaud-policy/klaud-policy/engine/internal/client"
	"github.com/klaud-policy/klaud-policy/engine/internal/client/githubapi"
	"github.com/klaud-policy/klaud-policy/engine/internal/client/gitrepo"
	"github.com/klaud-policy/klaud-policy/engine/internal/flow/bot"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/decision"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/report"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/snapshot"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/waiver"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
	"github.com/klaud-policy/klaud-policy/engine/internal/sim/githubsim"
	"github.com/klaud-policy/klaud-policy/engine/internal/sim/githubsim/githubtest"
)

const (
	branch        = "klaud/auto-aaaa-bbbb"
	masterPath    = "configs/nvidia-master.yaml"
	recipePath    = "benchmarks/single_node/agentic/m_fp8_b200.sh"
	changelogPath = "perf-changelog.yaml"

	master = `m-fp8-b200-vllm:
  image: org/engine:v%d
  model: org/m
  model-prefix: m
  precision: fp8
  framework: vllm
  runner: cluster:b200-lab
  multinode: false
  scenarios:
    agentic-coding:
    - search-space:
      - {tp: 8, kv-offloading: none, conc-list: [4]}
`
	recipe    = "serve --gpu-memory-utilization %s\nserve --gpu-memory-utilization 0.9\n"
	changelog = "- config-keys:\n    - m-fp8-b200-vllm\n  description:\n    - Add it.\n  pr-link: https://github.example/pull/1\n"
)

// world is a candidate's pull request on a simulated GitHub, with a snapshot of it.
type world struct {
	*githubtest.Server
	t        *testing.T
	actor    *act.Actor
	lease    *lease.Lease
	snapshot snapshot.Snapshot
}

// inWorld runs a test under the lease. Every run fails at once, and every commit passes check.
func inWorld(t *testing.T, test func(*world)) {
	t.Helper()
	t.Parallel()
	server := githubtest.New(t, githubsim.Options{Plan: func(githubsim.Attempt) githubsim.Outcome {
		return githubsim.Outcome{Duration: 1, Jobs: []githubsim.Job{{Name: "c4", Conclusion: "failure"}}}
	}})
	main := server.As(githubtest.Maintainer).Push(githubsim.Commit{Branch: "main", Message: "Begin", Files: map[string]string{
		masterPath: fmt.Sprintf(master, 1), recipePath: fmt.Sprintf(recipe, "0.9"), changelogPath: changelog,
		"configs/runners.yaml": "labels:\n  cluster:b200-lab: [b200-lab_0]\n",
	}})
	head := server.As(githubtest.Bot).Push(githubsim.Commit{Branch: branch, Message: "Bump", Files: map[string]string{masterPath: fmt.Sprintf(master, 2)}})
	number := server.As(githubtest.Bot).Open(githubapi.NewPull{Title: "Bump", Head: branch, Draft: true})

	repo, config := testkit.Must(gitrepo.Open(t.Context(), server.Dir())), server.Config(githubtest.Bot)
	t.Cleanup(repo.Close)
	connection := &client.Connection{GitHub: testkit.Must(githubapi.NewReader(config)), Repo: repo, Remote: gitrepo.Remote{URL: server.Dir()}, Clock: server.Server}
	actor := testkit.Must(bot.New(bot.Options{
		Connection: connection, Writer: testkit.Must(connection.Writer(config)), Policy: policy.Builtin(), GitHub: config,
	})).Actor
	actor.Errors = func(context.Context, string, string, githubapi.Pull, waiver.Input) ([]report.Finding, error) {
		return nil, nil
	}
	w := &world{Server: server, t: t, actor: actor, snapshot: snapshot.Snapshot{
		Time:      server.Now(),
		Pull:      snapshot.Pull{Number: number, State: snapshot.Open, Draft: true, Base: "main", Branch: branch, Head: head},
		Candidate: &snapshot.Candidate{ID: "aaaa-bbbb", File: masterPath, Keys: []string{"m-fp8-b200-vllm"}, Image: "org/engine:v2"},
		Ledger:    &snapshot.Ledger{Owner: "0:aaaa-bbbb"},
		Runs:      []snapshot.Run{{ID: 7, Kind: snapshot.Sweep, Head: head, WorkflowHead: head, Attempt: 1}},
		Evidence:  &snapshot.Evidence{Main: snapshot.Main{SHA: main}, Owners: []string{"@org/team"}},
	}}
	err := actor.Hold(t.Context(), "test", func(_ context.Context, held *lease.Lease) error {
		w.lease = held
		test(w)
		return nil
	})
	testkit.Is(t, err, nil)
}

func (w *world) try(step decision.Step) (refusal string, err error) {
	return w.actor.Apply(w.t.Context(), w.lease, w.snapshot, decision.Decision{
		Proposal: decision.Proposal{Action: "repair", Rule: "lifecycle/test", Reason: "Because.", ReasonZh: "因为。"},
		Outcome:  "blocked", Steps: []decision.Step{step},
	})
}

// take applies a step, and checks which calls it made that are no reads.
func (w *world) take(step decision.Step, want ...string) {
	w.t.Helper()
	before := len(w.Calls())
	if refusal, err := w.try(step); refusal != "" || err != nil {
		w.t.Fatalf("%s: refusal %q, error %v", step.Do, refusal, err)
	}
	var writes []string
	for _, call := range w.Calls()[before:] {
		if call.Method != http.MethodGet {
			writes = append(writes, call.Method+" "+call.Path)
		}
	}
	testkit.Equal(w.t, "the writes of "+step.Do, writes, want)
}

// repeat applies a step again from the same snapshot, as after a crash, and checks that nothing changes.
func (w *world) repeat(step decision.Step, want error) {
	w.t.Helper()
	before := w.State()
	refusal, err := w.try(step)
	testkit.Is(w.t, err, want)
	testkit.Equal(w.t, "the refusal", refusal, "")
	testkit.Equal(w.t, "GitHub after repeating "+step.Do, w.State(), before)
}

func (w *world) pull() githubsim.PullState { return w.State().Pulls[0] }

func (w *world) file(path string) string { return testkit.Must(w.ReadFile(branch, path)) }

// firstLines returns the first line of each comment, which is its marker.
func (w *world) firstLines() []string {
	var lines []string
	for _, comment := range w.pull().Comments {
		line, _, _ := strings.Cut(comment.Body, "\n")
		lines = append(lines, line)
	}
	return lines
}
