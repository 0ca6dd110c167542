package simulate

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/klaud-policy/klaud-policy/engine/internal/observe/classify"
	"github.com/klaud-policy/klaud-policy/engine/internal/project/family"
	"github.com/klaud-policy/klaud-policy/engine/internal/sim/dashboardsim"
	"github.com/klaud-policy/klaud-policy/engine/internal/sim/githubsim"
)

// failsAfter is how long an attempt that fails has run: servers fail as they start.
const failsAfter = 15 * time.Minute

// loadLogs finds a log for each class of failure that the scenario needs.
func (w *fleetWorld) loadLogs() error {
	signatures, err := classify.Load(w.Policy)
	if err != nil {
		return err
	}
	w.logs = map[string]string{"infra": signatures.Example("infra")}
	for i, r := range w.Scenario.Releases {
		if w.logs[r.Fails] = signatures.Example(r.Fails); r.Fails != "" && w.logs[r.Fails] == "" {
			return fmt.Errorf("releases[%d].fails: no signature gives the class %s", i, r.Fails)
		}
	}
	return nil
}

func (w *fleetWorld) runners() (labels []string) {
	for _, f := range w.families {
		labels = append(labels, f.Runners...)
	}
	return slices.Compact(slices.Sorted(slices.Values(labels)))
}

// checkClusters refuses a period that would have no effect.
func (w *fleetWorld) checkClusters() error {
	for _, period := range slices.Concat(w.Scenario.Busy, w.Scenario.BadNodes) {
		if !slices.ContainsFunc(w.runners(), func(label string) bool { return strings.Contains(label, period.Cluster) }) {
			return fmt.Errorf("no planned family runs on a cluster with %q in its name; there are: %s", period.Cluster, strings.Join(w.runners(), ", "))
		}
	}
	return nil
}

// during reports whether a runner label is in one of some periods at a moment.
func (w *fleetWorld) during(periods []Period, label string, moment time.Time) bool {
	return slices.ContainsFunc(periods, func(p Period) bool {
		since := moment.Sub(w.began)
		return strings.Contains(label, p.Cluster) && since >= days(p.FromDay) && since < days(p.ToDay)
	})
}

// loadClusters begins an event: the telemetry shows the nodes that our attempts and other people's jobs have now.
func (w *fleetWorld) loadClusters(now time.Time) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.now = now
	for _, label := range w.runners() {
		taken := 0
		for _, pick := range w.picks {
			if pick.runsUntil.After(now) {
				taken += pick.nodes[label]
			}
		}
		if w.during(w.Scenario.Busy, label, now) {
			taken = w.Scenario.Nodes
		}
		w.board.SetCluster(label, w.Scenario.Nodes, min(taken, w.Scenario.Nodes))
	}
}

// runAttempt plays the clusters, and counts the GPU hours. GitHub is locked meanwhile.
func (w *fleetWorld) runAttempt(ctx context.Context, attempt githubsim.Attempt) githubsim.Outcome {
	w.mu.Lock()
	defer w.mu.Unlock()
	pick := w.current // Only a reconcile starts an attempt.
	plan, err := w.index.Plan(ctx, attempt.SHA, pick.Keys)
	if err != nil {
		w.clusterErr = cmp.Or(w.clusterErr, err)
		return githubsim.Outcome{}
	}
	return w.runPlan(attempt, pick, plan)
}

func (w *fleetWorld) runPlan(attempt githubsim.Attempt, pick *Pick, plan family.Plan) githubsim.Outcome {
	expected := plan.Sweep
	if attempt.Pull == 0 {
		expected = plan.Smoke
	}
	jobs := slices.DeleteFunc(Jobs(expected, plan.Needs, nil), func(job Job) bool { return slices.Contains(attempt.Kept, job.Name) })
	failing, class := w.failureAmong(jobs, pick)
	outcome := githubsim.Outcome{Duration: time.Duration(w.Scenario.AttemptMinutes) * time.Minute}
	if pick.Failure = class; class != "" {
		outcome.Duration = min(outcome.Duration, failsAfter)
	}
	pick.runsUntil, pick.nodes = w.now.Add(outcome.Duration), map[string]int{}
	for i, job := range jobs {
		label := job.Labels[1]
		played := githubsim.Job{Name: job.Name, Labels: job.Labels, Runner: fmt.Sprintf("%s_%02d", strings.TrimPrefix(label, "cluster:"), i+1)}
		if i == failing {
			played.Conclusion, played.Log = "failure", w.logs[class]
		} else if class != "" {
			played.Conclusion, played.Log = "cancelled", cancelledLog
		}
		outcome.Jobs = append(outcome.Jobs, played)
		pick.GPUHours += float64(job.Size.GPUs) * outcome.Duration.Hours()
		pick.nodes[label] += max(1, job.Size.GPUs/gpusPerNode)
	}
	collector := githubsim.Job{Name: "collect-results", Collector: true}
	if class == "" {
		var err error
		collector.Artifacts, err = resultArtifacts(expected, dashboardsim.Run{})
		w.clusterErr = cmp.Or(w.clusterErr, err)
	}
	outcome.Jobs = append(outcome.Jobs, collector)
	return outcome
}

// gpusPerNode turns a job's GPUs into the nodes that the telemetry shows.
const gpusPerNode = 8

// failureAmong returns the job that fails and its class, or -1. The first job on a cluster gets its first node, which is the bad one.
func (w *fleetWorld) failureAmong(jobs []Job, pick *Pick) (job int, class string) {
	if class := w.releases[pick.Image].fails; class != "" {
		return 0, class
	}
	if job = slices.IndexFunc(jobs, func(job Job) bool { return w.during(w.Scenario.BadNodes, job.Labels[1], w.now) }); job >= 0 {
		return job, "infra"
	}
	return -1, ""
}
