package githubsim

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/klaud-policy/klaud-policy/engine/internal/client/githubapi"
)

const (
	queued     = "queued"
	inProgress = "in_progress"
	completed  = "completed"
)

func (a *attempt) status(now time.Time) (status, conclusion string) {
	switch {
	case !a.live(now):
		return completed, a.conclusion
	case slices.ContainsFunc(a.jobs, func(j *job) bool { return j.ran() && j.ends.After(now) }):
		return inProgress, ""
	default:
		return queued, ""
	}
}

func (s *Server) runJSON(r *run, a *attempt, now time.Time) object {
	id := r.spec.RunID
	status, conclusion := a.status(now)
	updated := a.started
	if status == completed {
		updated = a.ends
	}
	return fill(object{
		"id": id, "node_id": fmt.Sprint("WR_", id), "run_number": id, "run_attempt": a.number, "html_url": s.webURL("actions/runs/%d", id),
		"name": r.spec.Workflow, "path": ".github/workflows/" + r.spec.Workflow, "workflow_id": idOf(r.spec.Workflow),
		"display_title": r.title, "event": r.event, "status": status, "conclusion": orNull(conclusion),
		"actor": s.userJSON(r.attempts[0].actor), "triggering_actor": s.userJSON(a.actor),
		"head_branch": r.head.Branch, "head_sha": r.head.SHA, "head_commit": nil, "pull_requests": s.matchingPullsJSON(r),
		"head_repository": s.repositoryJSON(r.head.Repository), "repository": s.repositoryJSON(s.options.Repository),
		"created_at": stamp(r.attempts[0].started), "run_started_at": stamp(a.started), "updated_at": stamp(updated),
	}, unusedURL, "url jobs_url logs_url check_suite_url cancel_url rerun_url artifacts_url workflow_url")
}

// matchingPullsJSON lists the open pull requests of the run's branch, and none for a fork's.
func (s *Server) matchingPullsJSON(r *run) []object {
	tip := func(t githubapi.Tip) object {
		return object{"ref": t.Branch, "sha": t.SHA, "repo": object{"id": idOf(t.Repository), "url": unusedURL, "name": t.Repository}}
	}
	pulls := []object{}
	for _, p := range s.pulls {
		if p.Open && !p.FromFork() && p.Head.Repository == r.head.Repository && p.Head.Branch == r.head.Branch {
			pulls = append(pulls, object{"id": p.Number, "number": p.Number, "url": unusedURL, "head": tip(p.Head), "base": tip(p.Base)})
		}
	}
	return pulls
}

func (s *Server) jobJSON(r *run, j *job) object {
	answer := object{
		"id": j.id, "node_id": fmt.Sprint("J_", j.id), "run_id": r.spec.RunID, "run_attempt": j.attempt,
		"html_url": s.webURL("actions/runs/%d/job/%d", r.spec.RunID, j.id), "name": j.Name, "labels": j.Labels,
		"workflow_name": r.spec.Workflow, "head_branch": r.head.Branch, "head_sha": r.head.SHA,
		"status": queued, "created_at": stamp(j.created), "started_at": stamp(j.started),
	}
	fill(answer, nil, "conclusion completed_at runner_id runner_name runner_group_id runner_group_name")
	if j.ran() {
		answer["status"], answer["runner_id"], answer["runner_name"] = inProgress, 1, cmp.Or(j.Runner, defaultRunner(j.Labels))
	}
	if !j.ends.After(s.now) {
		answer["status"], answer["conclusion"], answer["completed_at"] = completed, j.Conclusion, stamp(j.ends)
	}
	return fill(answer, unusedURL, "url run_url check_run_url")
}

func (s *Server) artifactJSON(j *job, u upload) object {
	size := 0
	for _, content := range u.Files {
		size += len(content)
	}
	artifact := object{
		"id": u.id, "node_id": fmt.Sprint("A_", u.id), "name": u.Name, "size_in_bytes": size,
		"expired": s.expired(j), "expires_at": stamp(j.ends.Add(retention)),
	}
	fill(artifact, stamp(j.ends), "created_at updated_at")
	return fill(artifact, unusedURL, "url archive_download_url")
}

// defaultRunner names a runner after its own label, so that clusters do not seem to share a machine.
func defaultRunner(labels []string) string {
	if labels[0] == "self-hosted" && len(labels) > 1 {
		labels = labels[1:]
	}
	return strings.TrimPrefix(labels[0], "cluster:") + "_01"
}
