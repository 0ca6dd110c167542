package simulate

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/testkit"
	"github.com/klaud-policy/klaud-policy/engine/internal/flow/bot"
	"github.com/klaud-policy/klaud-policy/engine/internal/flow/reconcile"
	"github.com/klaud-policy/klaud-policy/engine/internal/flow/start"
	"github.com/klaud-policy/klaud-policy/engine/internal/observe"
	"github.com/klaud-policy/klaud-policy/engine/internal/sim/githubsim"
)

// fleet is a world with several candidates, each of which has just passed its smoke run.
type fleet struct {
	*world
	t *testing.T
}

func newFleet(t *testing.T, size int, sweep []githubsim.Job) *fleet {
	t.Helper()
	const master, recipes = "configs/nvidia-master.yaml", "benchmarks/single_node/fixed_seq_len/"
	files := testkit.Must(readAll(rootTree))
	config, _, _ := strings.Cut(string(files[master]), "\n\n")
	var keys []string
	for i := range size {
		model := fmt.Sprint("model", i)
		keys = append(keys, model+"-fp8-h200-vllm")
		files[master] = append(files[master], "\n"+strings.ReplaceAll(config, "literal", model)+"\n"...)
		files[recipes+model+"_fp8_h200.sh"] = files[recipes+"literal_fp8_h200.sh"]
	}
	f := &fleet{world: build(t, Options{Scenario: script(keys[0], ""), Tree: files}), t: t}
	f.github.SetPlan(func(attempt githubsim.Attempt) githubsim.Outcome {
		if attempt.Pull == 0 {
			return githubsim.Outcome{Jobs: []githubsim.Job{{Name: "smoke", Labels: []string{"h200"}}}}
		}
		return githubsim.Outcome{Duration: 4 * time.Hour, Jobs: sweep}
	})
	r := f.process(true)
	for _, key := range keys {
		plan := testkit.Must(f.index.Plan(t.Context(), testkit.Must(f.origin.Resolve(mainBranch)), []string{key}))
		f.board.Publish(plan.Sweep, "2026-10-01")
		testkit.Must(start.Run(t.Context(), r.Bot, start.Request{Keys: []string{key}, Image: f.Scenario.Image, Base: mainBranch}))
	}
	f.reconcileAll(r)
	f.github.Advance(time.Hour + time.Minute)
	return f
}

// endSweeps takes every candidate from its green smoke run to the end of its sweep.
func (f *fleet) endSweeps() {
	f.reconcileAll(f.process(true))
	f.github.Advance(4*time.Hour + time.Minute)
}

// process is a reconciler that remembers nothing.
func (f *fleet) process(apply bool) reconcile.Reconciler {
	options := testkit.Must(f.connect(f.origin))
	options.Writer.Push = f.moveBranch
	if !apply {
		options.Writer = nil
	}
	return reconcile.Reconciler{Bot: testkit.Must(bot.New(options))}
}

// spent is what one `reconcile --all` did.
type spent struct {
	// calls counts all API calls, and last those for the last candidate.
	calls, last int
	// evidence lists the calls for jobs, logs and artifacts.
	evidence []string
	// action is the first decision on the last candidate.
	action string
}

var evidencePath = regexp.MustCompile(`/(jobs|logs|artifacts|zip|annotations)$`)

func (f *fleet) reconcileAll(r reconcile.Reconciler) (s spent) {
	from := len(f.github.Calls())
	count := func() (calls int) {
		for _, call := range f.github.Calls()[from:] {
			if from++; !call.Download {
				calls++
			}
			if evidencePath.MatchString(call.Path) {
				s.evidence = append(s.evidence, call.Path)
			}
		}
		s.calls += calls
		return calls
	}
	for _, number := range testkit.Must(r.Observer.Candidates(f.t.Context())) {
		count()
		s.action = testkit.Must(r.Pull(f.t.Context(), number))[0].Action
		s.last = count()
	}
	return s
}

// largeSweep has 200 jobs with four artifacts each, of which five fail with this log.
func largeSweep(log string, logsUploads bool) (jobs []githubsim.Job) {
	for conc := range 200 {
		job := githubsim.Job{
			Name: fmt.Sprintf("single-node 8k1k / p3.000 | model fp8 h200 vllm TP8 c%d", conc), Labels: []string{"h200"},
			Runner: fmt.Sprint("h200_", conc), Duration: time.Duration(conc+1) * time.Second, LogsUploads: logsUploads,
		}
		if conc%40 == 20 {
			job.Conclusion, job.Log = "failure", log
		}
		for _, kind := range []string{"bmk_", "server_logs_", "gpu_metrics_", "power_audit_"} {
			name := fmt.Sprintf("%smodel_8k1k_fp8_vllm_tp8-pp1_conc%d_%s", kind, conc, job.Runner)
			job.Artifacts = append(job.Artifacts, githubsim.Artifact{Name: name, Files: map[string][]byte{"server.log": []byte("Starting.\n")}})
		}
		jobs = append(jobs, job)
	}
	// The collector's artifact takes the place of one, so that there are 800.
	jobs[0].Artifacts = jobs[0].Artifacts[1:]
	events := githubsim.Artifact{Name: "job_events", Files: map[string][]byte{"events.jsonl": nil}}
	return append(jobs, githubsim.Job{Name: "collect-job-events", Collector: true, Artifacts: []githubsim.Artifact{events}})
}

const nodeFault, noCause = "CUDA error: uncorrectable ECC error encountered\n", "##[error]Process completed with exit code 1.\n"

func TestCalls(t *testing.T) {
	for name, c := range map[string]struct {
		sweep []githubsim.Job
		// dry and apply are the most calls for one candidate. Up to 24 keep 20 candidates under 500.
		dry, apply int
		// shared counts the calls for all candidates together. An infra failure adds the list of closed pull requests.
		shared int
	}{
		"logs name the cause":       {largeSweep(nodeFault, true), 13, 18, 7},
		"logs name their artifacts": {largeSweep(noCause, true), 18, 23, 6},
		"logs name nothing":         {largeSweep(noCause, false), 18, 23, 6},
	} {
		t.Run(name, func(t *testing.T) {
			f := newFleet(t, 2, c.sweep)
			f.endSweeps()
			dry, first, again := f.reconcileAll(f.process(false)), f.reconcileAll(f.process(true)), f.reconcileAll(f.process(true))
			f.github.Advance(time.Hour)
			due := f.reconcileAll(f.process(true))
			t.Logf("one candidate: dry run %d, --apply %d, again %d, the retry %d", dry.last, first.last, again.last, due.last)
			testkit.Equal(t, "actions", []string{dry.action, first.action, again.action, due.action}, []string{"wait", "wait", "wait", "retry"})
			if dry.last > c.dry || first.last > c.apply {
				t.Errorf("one candidate took %d calls in a dry run and %d with --apply", dry.last, first.last)
			}
			testkit.Equal(t, "calls that the candidates share", dry.calls-2*dry.last, c.shared)
			testkit.Equal(t, "evidence read again", again.evidence, nil)
		})
	}
}

// The retries are due at first sight, so one reconcile both judges and acts.
func TestCallsOfTwentyRetries(t *testing.T) {
	if testing.Short() {
		t.Skip("it starts twenty candidates")
	}
	f := newFleet(t, 20, largeSweep(nodeFault, true))
	f.endSweeps()
	f.github.Advance(time.Hour)
	dry, applied := f.reconcileAll(f.process(false)), f.reconcileAll(f.process(true))
	t.Logf("dry run %d, --apply %d", dry.calls, applied.calls)
	testkit.Equal(t, "action", applied.action, "retry")
	if applied.calls >= 500 {
		t.Errorf("%d calls", applied.calls)
	}
}

func TestWaitingForCapacityReadsNoJobsAgain(t *testing.T) {
	f := newFleet(t, 1, nil)
	f.setCapacity("none")
	f.reconcileAll(f.process(true))
	// The changelog entry has started a run that only checks it.
	f.github.Advance(5 * time.Minute)
	testkit.Equal(t, "action", f.reconcileAll(f.process(true)).action, "wait")
	testkit.Equal(t, "evidence read again", f.reconcileAll(f.process(true)).evidence, nil)
}

func TestFewCallsLeftStopBeforeAnAction(t *testing.T) {
	f := newFleet(t, 1, nil)
	before := f.github.State()
	f.github.SetHourlyLimit(10)
	_, err := f.process(true).Pull(t.Context(), before.Pulls[0].Number)
	if !errors.Is(err, observe.ErrFewCallsLeft) {
		t.Fatalf("got %v", err)
	}
	after := f.github.State()
	testkit.Equal(t, "branches", after.Branches, before.Branches)
	testkit.Equal(t, "pull requests", after.Pulls, before.Pulls)

	f.github.SetHourlyLimit(1000)
	testkit.Equal(t, "the next reconcile", f.reconcileAll(f.process(true)).action, "changelog")
}
