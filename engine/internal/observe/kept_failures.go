package observe

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/klaud-policy/klaud-policy/engine/internal/client/githubapi"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/conversation"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/record"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/snapshot"
)

// KeptFailures returns the failed jobs that the bot's comments on a pull request have kept, oldest first. It makes no call.
func (o *Observer) KeptFailures(number int, comments []conversation.Comment) []snapshot.JobFailure {
	return o.failuresOf(number, o.keptRuns(comments))
}

// FailureRecord returns a comment that keeps one failed job, for a simulated candidate.
func FailureRecord(job githubapi.Job, failure snapshot.Failure) (string, error) {
	run := &endedRun{ID: job.ID, Attempt: job.Attempt, Jobs: []githubapi.Job{job}, Failures: map[int64]*snapshot.Failure{job.ID: &failure}}
	first, err := record.Encode("failure", job.ID)
	if err != nil {
		return "", err
	}
	packed, err := record.EncodePacked(judgedKind, judged{Runs: []*endedRun{run}})
	return first + packed + "\n", err
}

func (o *Observer) keptRuns(comments []conversation.Comment) (runs []*endedRun) {
	for _, comment := range comments {
		if !strings.EqualFold(comment.Author, o.Settings.Bot) {
			continue
		}
		if found, ok := record.DecodePacked[judged](judgedKind, comment.Body); ok && !slices.Contains(found.Runs, nil) {
			runs = append(runs, found.Runs...)
		}
	}
	return runs
}

// failuresOf lists each failed GPU job once, as the last run that has it tells.
func (o *Observer) failuresOf(number int, runs []*endedRun) []snapshot.JobFailure {
	byJob := map[int64]snapshot.JobFailure{}
	for _, run := range runs {
		for _, job := range run.Jobs {
			if failure := run.Failures[job.ID]; failure != nil && o.onGPU(job.Labels) {
				byJob[job.ID] = withCause(placeOf(number, run.ID, job), failure)
			}
		}
	}
	return slices.SortedFunc(maps.Values(byJob), func(a, b snapshot.JobFailure) int {
		return cmp.Or(a.Time.Compare(b.Time), cmp.Compare(a.Runner, b.Runner), cmp.Compare(a.Signature, b.Signature))
	})
}

// placeOf says where and when a job failed.
func placeOf(pull int, run int64, job githubapi.Job) snapshot.JobFailure {
	return snapshot.JobFailure{Pull: pull, Run: run, Attempt: job.Attempt, Runner: job.Runner, Cluster: clusterOf(job.Labels), Time: job.CompletedAt.UTC()}
}

func withCause(failure snapshot.JobFailure, cause *snapshot.Failure) snapshot.JobFailure {
	failure.Class, failure.Signature, failure.Confident = cause.Class, cause.Signature, cause.Confident == nil || *cause.Confident
	return failure
}

// clusterOf picks the config's runner from a job's labels, among which are also the scheduler's.
func clusterOf(labels []string) (cluster string) {
	for _, label := range labels {
		if name, named := strings.CutPrefix(label, "cluster:"); named {
			return name
		}
		if cluster == "" && label != "self-hosted" && !strings.HasPrefix(label, "ci-") {
			cluster = label
		}
	}
	return cluster
}
