package observe

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/testkit"
	"github.com/klaud-policy/klaud-policy/engine/internal/client"
	"github.com/klaud-policy/klaud-policy/engine/internal/client/githubapi"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/snapshot"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
	"github.com/klaud-policy/klaud-policy/engine/internal/project/family"
	"github.com/klaud-policy/klaud-policy/engine/internal/sim/githubsim"
	"github.com/klaud-policy/klaud-policy/engine/internal/sim/githubsim/githubtest"
)

const (
	outOfMemory = "torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB.\n"
	storeFailed = "torch.distributed.DistStoreError: wait timeout after 600000ms\n"
	noCause     = "##[error]Process completed with exit code 1.\n"
)

func observerOf(t *testing.T, github *githubtest.Server, api *githubapi.Reader) *Observer {
	t.Helper()
	o := &Observer{
		Connection: &client.Connection{GitHub: api, Clock: github}, Policy: policy.Builtin(),
		Index: family.NewIndex(nil, policy.Builtin()), Mask: strings.NewReplacer("hunter2", "***").Replace,
	}
	testkit.Is(t, o.Policy.Setting("lifecycle", &o.Settings), nil)
	return o
}

// observed plays one attempt with these jobs, and returns what the observer sees and the paths that it asks for.
func observed(t *testing.T, jobs ...githubsim.Job) (s snapshot.Snapshot, paths []string) {
	t.Helper()
	ctx := t.Context()
	for i := range jobs {
		jobs[i].Labels = []string{"gb200"}
	}
	github := githubtest.New(t, githubsim.Options{Plan: func(githubsim.Attempt) githubsim.Outcome { return githubsim.Outcome{Jobs: jobs} }})
	github.As(githubtest.Maintainer).Push(githubsim.Commit{Branch: "main", Message: "Begin"})
	id := testkit.Must(github.Client(githubtest.Bot).Dispatch(ctx, githubsim.SmokeWorkflow, "main", nil))
	github.Advance(2 * time.Hour)
	o := observerOf(t, github, github.Client(githubtest.Bot).Reader)
	seen := &Observation{Runs: map[int64]githubapi.Run{}}
	seen.Snapshot.Evidence = &snapshot.Evidence{}
	seen.Snapshot.Commits = []snapshot.Commit{{SHA: "head"}}
	testkit.Is(t, o.addRun(ctx, seen, testkit.Must(o.GitHub.Run(ctx, id)), snapshot.Smoke, "head"), nil)
	testkit.Is(t, o.completeRuns(ctx, seen), nil)
	for _, call := range github.Calls() {
		paths = append(paths, call.Path)
	}
	return seen.Snapshot, paths
}

// diagnosed returns the first job as the observer sees it.
func diagnosed(t *testing.T, jobs ...githubsim.Job) snapshot.Job {
	t.Helper()
	s, _ := observed(t, jobs...)
	return s.Runs[0].Jobs[0]
}

func upload(name, file, text string) []githubsim.Artifact {
	return []githubsim.Artifact{{Name: name, Files: map[string][]byte{file: []byte(text)}}}
}

// disaggregated is a multi-node job that uploads its server logs under upstream's name, which is cut before the concurrency.
func disaggregated(decodeTP, conc, minutes int, conclusion, serverLog string) githubsim.Job {
	job := githubsim.Job{
		Name:   fmt.Sprintf("multi-node 8k1k / p3.000 | dsr1 fp8 cluster:gb200-nv dyn-sgl 1P (TP4) x 2D (TP%d/EP8/DPA) c%d", decodeTP, conc),
		Runner: fmt.Sprint("gb200-nv_", conc), Duration: time.Duration(minutes) * time.Minute, Conclusion: conclusion, Log: noCause,
	}
	stem := fmt.Sprintf("dsr1_8k1k_fp8_dynamo-sglang_prefill-tp4-pp1-dcp1-pcp1-ep1-dpfalse-nw1_decode-tp%d-pp1-dcp1-pcp1-ep8-dptrue-nw2_disagg-true_spec-none_conc%d_%s",
		decodeTP, conc, job.Runner)
	if serverLog != "" {
		job.Artifacts = upload("multinode_server_logs_"+githubsim.CutName(stem), "decode.out", serverLog)
	}
	return job
}

func TestServerLogsCountOnlyWhenTheyAreTheJobsOwn(t *testing.T) {
	single := func(name, runner, artifact, serverLog string) githubsim.Job {
		return githubsim.Job{Name: name, Runner: runner, Conclusion: "failure", Log: noCause, Artifacts: upload(artifact, "server.log", serverLog)}
	}
	logging := func(job githubsim.Job) githubsim.Job {
		job.LogsUploads = true
		return job
	}
	ours, silent := disaggregated(8, 4, 30, "failure", outOfMemory), disaggregated(8, 4, 30, "failure", "")
	for name, c := range map[string]struct {
		want string
		jobs []githubsim.Job
	}{
		"by concurrency": {"gpu-oom", []githubsim.Job{
			single("TP8 c8", "", "server_logs_demo_conc8_a", outOfMemory), single("TP8 c80", "", "server_logs_demo_conc80_a", storeFailed),
		}},
		"by runner": {"gpu-oom", []githubsim.Job{
			single("TP8 c8", "h200_1", "server_logs_demo_h200_1", outOfMemory), single("TP8 mtp c8", "h200_10", "server_logs_demo_h200_10", storeFailed),
		}},
		"an eval beside its benchmark": {"gpu-oom", []githubsim.Job{
			single("TP8 c8 | eval-only", "", "eval_server_logs_demo_conc8", outOfMemory), single("TP8 c8", "", "server_logs_demo_conc8", storeFailed),
		}},
		"a name cut inside the concurrency": {"gpu-oom", []githubsim.Job{
			single("TP8 c16", "", "server_logs_demo_conc1-0123456789abcdef0123", outOfMemory),
		}},
		"by what is left of a cut name": {"gpu-oom", []githubsim.Job{ours, disaggregated(16, 8, 30, "failure", storeFailed)}},
		"by the jobs' ends": {"gpu-oom", []githubsim.Job{
			ours, disaggregated(8, 8, 29, "failure", storeFailed), disaggregated(8, 16, 31, "failure", storeFailed), disaggregated(8, 32, 60, "cancelled", ""),
		}},
		"by the job's own word":           {"gpu-oom", []githubsim.Job{logging(ours), logging(disaggregated(8, 8, 30, "failure", storeFailed))}},
		"twins that ended together":       {"unknown", []githubsim.Job{ours, disaggregated(8, 8, 30, "failure", storeFailed)}},
		"only a sibling uploaded":         {"unknown", []githubsim.Job{silent, disaggregated(8, 8, 20, "failure", outOfMemory)}},
		"only a sibling of another shape": {"unknown", []githubsim.Job{silent, disaggregated(16, 8, 30, "failure", outOfMemory)}},
	} {
		t.Run(name, func(t *testing.T) { testkit.Equal(t, "class", diagnosed(t, c.jobs...).Failure.Class, c.want) })
	}
}

func TestJobEventsWithoutAJobID(t *testing.T) {
	event := func(runner, detail string) string {
		return fmt.Sprintf(`{"schema_version":1,"runner":%q,"error":{"type":"ExitStatus","detail":%q}}`+"\n", runner, detail)
	}
	s, paths := observed(t, disaggregated(8, 4, 30, "failure", ""), disaggregated(8, 8, 30, "failure", ""),
		githubsim.Job{Name: "collect-job-events", Artifacts: upload("job_events", "events.jsonl", event("gb200-nv_8", storeFailed)+event("gb200-nv_4", outOfMemory))})
	jobs := s.Runs[0].Jobs
	testkit.Equal(t, "class", jobs[0].Failure.Class+" "+jobs[1].Failure.Class, "gpu-oom infra")
	testkit.Equal(t, "calls", strings.Count(strings.Join(paths, " "), "/zip"), 1)
}

func TestWhatTheMostSimilarGreenJobPrintedIsNoCause(t *testing.T) {
	failed := githubsim.Job{Name: "vllm TP8 c8", Conclusion: "failure", Log: outOfMemory + storeFailed}
	other := githubsim.Job{Name: "sgl TP4 c4", Log: storeFailed}
	testkit.Equal(t, "class", diagnosed(t, failed, other, githubsim.Job{Name: "vllm TP8 c4", Log: outOfMemory}).Failure.Class, "infra")
	testkit.Equal(t, "class", diagnosed(t, failed, other).Failure.Class, "gpu-oom")
}

func TestASnapshotKeepsMaskedMatches(t *testing.T) {
	failure := diagnosed(t, githubsim.Job{Name: "c8", Conclusion: "failure", Log: "key=hunter2 " + outOfMemory}).Failure
	testkit.Equal(t, "confident", *failure.Confident, true)
	testkit.Contains(t, failure.Matches[0].Excerpt, "key=*** torch")
}

func TestMatchesAreBoundedByWholeFiles(t *testing.T) {
	files := map[string][]byte{}
	for i := range 2 * maxMatches {
		files[fmt.Sprintf("rank%03d.log", i)] = []byte(outOfMemory)
	}
	job := githubsim.Job{Name: "c8", Conclusion: "failure", Log: noCause, Artifacts: []githubsim.Artifact{{Name: "server_logs_a", Files: files}}}
	failure := diagnosed(t, job).Failure
	if failure.Class != "gpu-oom" || len(failure.Matches) == 0 || slices.ContainsFunc(failure.Matches, func(m snapshot.Match) bool { return m.File != failure.File }) {
		t.Errorf("got %+v", failure)
	}
}

func TestUnreadLogsAreNamed(t *testing.T) {
	var jobs []githubsim.Job
	for i := range 12 {
		jobs = append(jobs, githubsim.Job{Name: fmt.Sprint("c", i), Conclusion: "failure", Log: outOfMemory})
	}
	s, paths := observed(t, jobs...)
	testkit.Equal(t, "calls", strings.Count(strings.Join(paths, " ")+" ", "/logs "), 10)
	testkit.Equal(t, "class", s.Runs[0].Jobs[11].Failure.Class, "unknown")
	testkit.Equal(t, "unknown fact", s.Unknown[0].Fact, unreadLogs)
}

func TestDamagedEventsAreNamed(t *testing.T) {
	s, _ := observed(t, githubsim.Job{Name: "c8", Conclusion: "failure", Log: noCause, Artifacts: upload("job_events", "events.jsonl", "{")})
	testkit.Equal(t, "unknown fact", s.Unknown[0].Fact, unreadableArtifact)
}

func TestATimeLimitIsToldFromAPreemption(t *testing.T) {
	for note, want := range map[string]bool{"The job has exceeded the maximum execution time of 8h0m0s": true, "The operation was canceled.": false} {
		job := diagnosed(t, githubsim.Job{Name: "c8", Conclusion: "cancelled", Log: "Waiting.\n", Annotations: []string{note}})
		if job.TimedOut != want || (job.Failure != nil) != want {
			t.Errorf("%s: got %+v", note, job)
		}
	}
}

func TestJobsThatARerunLeavesOutComeBackAsCopies(t *testing.T) {
	jobs := jobsOf([]githubapi.Job{
		{Name: "c8", Attempt: 1, Conclusion: "success"},
		{Name: "collect", Attempt: 1, Conclusion: "failure"},
		{Name: "collect", Attempt: 2, Conclusion: "success"},
	}, 2)
	if len(jobs) != 2 || jobs[0].Copied || jobs[1].Name != "c8" || !jobs[1].Copied {
		t.Errorf("got %+v", jobs)
	}
}
