package observe

import (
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

// diagnosed plays one attempt with these jobs, and returns the first as the observer sees it.
func diagnosed(t *testing.T, jobs ...githubsim.Job) snapshot.Job {
	t.Helper()
	ctx := t.Context()
	github := githubtest.New(t, githubsim.Options{Plan: func(githubsim.Attempt) githubsim.Outcome { return githubsim.Outcome{Jobs: jobs} }})
	github.As(githubtest.Maintainer).Push(githubsim.Commit{Branch: "main", Message: "Begin"})
	id, err := github.Client(githubtest.Bot).Dispatch(ctx, githubsim.SmokeWorkflow, "main", nil)
	if err != nil {
		t.Fatal(err)
	}
	github.Advance(2 * time.Hour)
	o := &Observer{
		Connection: &client.Connection{GitHub: github.Client(githubtest.Bot).Reader}, Policy: policy.Builtin(),
		Index: family.NewIndex(nil, policy.Builtin()), Mask: func(text string) string { return text },
	}
	testkit.Is(t, o.Policy.Setting("lifecycle", &o.Settings), nil)
	run, err := o.GitHub.Run(ctx, id)
	if err != nil {
		t.Fatal(err)
	}
	seen := &Observation{Runs: map[int64]githubapi.Run{}}
	seen.Snapshot.Commits = []snapshot.Commit{{SHA: "head"}}
	if err := o.addRun(ctx, seen, run, snapshot.Smoke, "head"); err != nil {
		t.Fatal(err)
	}
	if err := o.completeRuns(ctx, seen); err != nil {
		t.Fatal(err)
	}
	return seen.Snapshot.Runs[0].Jobs[0]
}

func TestServerLogsCountOnlyWhenTheyAreTheJobsOwn(t *testing.T) {
	uploads := func(names ...string) (artifacts []githubsim.Artifact) {
		for _, name := range names {
			log := []byte("torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB.\n")
			artifacts = append(artifacts, githubsim.Artifact{Name: name, Files: map[string][]byte{"server.log": log}})
		}
		return artifacts
	}
	for name, c := range map[string]struct {
		artifacts []githubsim.Artifact
		want      string
	}{
		"its own":               {uploads("server_logs_demo_conc8_a", "server_logs_demo_conc80_a"), "gpu-oom"},
		"another concurrency's": {uploads("server_logs_demo_conc80_a"), "unknown"},
		"one of two":            {uploads("server_logs_demo_a", "server_logs_demo_b"), "unknown"},
	} {
		t.Run(name, func(t *testing.T) {
			job := diagnosed(t, githubsim.Job{Name: "demo TP8 c8", Conclusion: "failure", Log: "Server died.\n", Artifacts: c.artifacts})
			if job.Failure == nil || job.Failure.Class != c.want {
				t.Errorf("got %+v, want %s", job.Failure, c.want)
			}
		})
	}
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
