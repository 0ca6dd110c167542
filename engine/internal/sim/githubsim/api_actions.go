package githubsim

import (
	"net/http"
	"net/url"
	"slices"
	"strings"
	"time"
)

const maxListedRuns = 1000

func (s *Server) listRuns(r request) reply {
	workflow := r.PathValue("workflow")
	if workflow != "" && workflow != s.options.Workflows.Sweep && workflow != s.options.Workflows.Smoke {
		return errNotFound
	}
	then := s.now.Add(-s.options.ListLag)
	var found []*run
	for _, candidate := range slices.Backward(s.runs) {
		if candidate.asOf(then) != nil && (workflow == "" || workflow == candidate.spec.Workflow) && candidate.matches(r.URL.Query()) {
			found = append(found, candidate)
		}
	}
	page := paged(s, r, found[:min(len(found), maxListedRuns)], func(listed *run) object {
		return s.runJSON(listed, listed.asOf(then), then)
	})
	return ok(object{"total_count": len(found), "workflow_runs": page})
}

func (r *run) matches(query url.Values) bool {
	first := r.attempts[0]
	for name, value := range map[string]string{"event": r.event, "branch": r.head.Branch, "actor": first.actor} {
		if query.Has(name) && query.Get(name) != value {
			return false
		}
	}
	from, to, _ := strings.Cut(strings.TrimPrefix(query.Get("created"), ">="), "..")
	since, _ := time.Parse(time.RFC3339, from) // no time is no bound
	until, err := time.Parse(time.RFC3339, to)
	return !first.started.Before(since) && (err != nil || !first.started.After(until))
}

func (s *Server) getRun(_ request, found *run, a *attempt) reply {
	return ok(s.runJSON(found, a, s.now))
}

func (s *Server) listJobs(r request, found *run, a *attempt) reply {
	jobs := slices.Clone(a.jobs)
	if r.URL.Query().Get("filter") == "all" {
		jobs = slices.Collect(found.jobs)
	}
	jobs = slices.DeleteFunc(jobs, func(j *job) bool { return j.copied && s.options.DropCopiedJobs })
	return ok(object{"total_count": len(jobs), "jobs": paged(s, r, jobs, func(j *job) object { return s.jobJSON(found, j) })})
}

func (s *Server) listArtifacts(r request, found *run, _ *attempt) reply {
	type uploaded struct {
		by *job
		upload
	}
	var artifacts []uploaded
	name := r.URL.Query().Get("name")
	for j := range found.jobs {
		for _, u := range j.uploads {
			if !j.ends.After(s.now) && (name == "" || name == u.Name) {
				artifacts = append(artifacts, uploaded{j, u})
			}
		}
	}
	if s.options.NewestArtifactsFirst {
		slices.Reverse(artifacts)
	}
	page := paged(s, r, artifacts, func(a uploaded) object { return s.artifactJSON(a.by, a.upload) })
	return ok(object{"total_count": len(artifacts), "artifacts": page})
}

func (s *Server) listAnnotations(r request) reply {
	j := s.findJob(func(j *job) bool { return j.id == r.number("id") })
	if j == nil {
		return errNotFound
	}
	if j.ends.After(s.now) {
		return ok([]object{})
	}
	return ok(paged(s, r, j.Annotations, func(message string) object {
		annotation := object{"path": ".github", "blob_href": s.webURL("actions"), "annotation_level": failure, "message": message}
		fill(annotation, 1, "start_line end_line")
		return fill(annotation, nil, "start_column end_column title raw_details")
	}))
}

func (s *Server) postDispatch(r request) reply {
	var body struct {
		Ref     string
		Inputs  map[string]string
		Details bool `json:"return_run_details"`
	}
	if refused := r.decode(&body); refused != nil {
		return refused
	}
	switch workflow := r.PathValue("workflow"); {
	case workflow == s.options.Workflows.Sweep:
		return &refusal{status: http.StatusUnprocessableEntity, message: "Workflow does not have 'workflow_dispatch' trigger"}
	case workflow != s.options.Workflows.Smoke:
		return errNotFound
	case body.Details && s.options.NoRunDetails:
		return &refusal{status: http.StatusUnprocessableEntity, message: `Invalid request. "return_run_details" is not a permitted key.`}
	}
	started, refused := s.dispatchSmoke(r.login, body.Ref, body.Inputs)
	switch {
	case refused != nil:
		return refused
	case body.Details:
		id := started.spec.RunID
		return ok(fill(object{"workflow_run_id": id}, s.webURL("actions/runs/%d", id), "run_url html_url"))
	default:
		return noContent
	}
}

func (s *Server) postRerun(r request, found *run, _ *attempt) reply {
	if refused := s.rerun(found, r.login); refused != nil {
		return refused
	}
	return created(object{})
}

func (s *Server) postCancel(_ request, _ *run, a *attempt) reply {
	if !a.live(s.now) {
		return errCancelCompleted
	}
	s.cancel(a)
	return document{http.StatusAccepted, object{}}
}
