package githubapi

import (
	"cmp"
	"context"
	"fmt"
	"net/http"
	"net/url"
	"path"
	"strings"
	"time"

	"github.com/google/go-github/v66/github"
)

const (
	// maxRuns is where GitHub stops a filtered list of runs.
	maxRuns = 1000
	// maxRunLists bounds how many such lists are joined.
	maxRunLists = 30
)

// Run is a workflow run, as of one attempt.
type Run struct {
	ID       int64  `json:"id"`
	Attempt  int    `json:"attempt"`
	URL      string `json:"url"`
	Workflow string `json:"workflow"` // the file's name
	Title    string `json:"title"`
	Event    string `json:"event"`
	Actor    string `json:"actor"`
	// Head is what the run was started for. For a dispatch that is the ref's tip, whatever the inputs say.
	Head Tip `json:"head"`
	// Pulls are the open pull requests that match the head now, not the one that started the run.
	Pulls      []int     `json:"pulls"`
	Status     string    `json:"status"`
	Conclusion string    `json:"conclusion"` // empty until completed
	CreatedAt  time.Time `json:"created_at"`
	StartedAt  time.Time `json:"started_at"` // of this attempt
	UpdatedAt  time.Time `json:"updated_at"`
}

// Live reports whether the run has yet to end.
func (r Run) Live() bool { return r.Status != "completed" }

// FilledFrom takes the workflow, the event and the branch from what is known of the run, where an answer left them out.
func (r Run) FilledFrom(known Run) Run {
	r.Workflow, r.Event, r.Head.Branch = cmp.Or(r.Workflow, known.Workflow), cmp.Or(r.Event, known.Event), cmp.Or(r.Head.Branch, known.Head.Branch)
	return r
}

// RunFilter selects runs. Empty fields select everything.
type RunFilter struct {
	Workflow string // the file's name
	Event    string
	Branch   string
	Actor    string
	// Since and Until bound the time of creation, and include it.
	Since, Until time.Time
}

func (f RunFilter) op() string { return strings.TrimSuffix("list the runs of "+f.Workflow, " of ") }

// toRun converts a run that the filter has selected.
func (f RunFilter) toRun(r *github.WorkflowRun) Run {
	return toRun(r).FilledFrom(Run{Workflow: f.Workflow, Event: f.Event, Head: Tip{Branch: f.Branch}})
}

// created writes the bounds in GitHub's search syntax.
func (f RunFilter) created() string {
	since := cmp.Or(f.Since, time.Unix(0, 0)).UTC().Format(time.RFC3339)
	switch {
	case !f.Until.IsZero():
		return since + ".." + f.Until.UTC().Format(time.RFC3339)
	case !f.Since.IsZero():
		return ">=" + since
	}
	return ""
}

// Runs lists runs, newest first. The list lags, so a run's absence proves nothing.
func (r *Reader) Runs(ctx context.Context, f RunFilter) ([]Run, error) {
	all := []Run{}
	seen := map[int64]bool{}
	for range maxRunLists {
		runs, err := readAll(f.op(), r.runPages(ctx, f), (*github.WorkflowRun).GetID, f.toRun)
		if err != nil {
			return nil, err
		}
		before := len(all)
		for _, run := range runs {
			if !seen[run.ID] {
				seen[run.ID], all = true, append(all, run)
			}
		}
		if len(runs) < maxRuns {
			return all, nil
		}
		if len(all) == before {
			break
		}
		// GitHub has cut the list, so the next one starts where it ends.
		f.Until = runs[len(runs)-1].CreatedAt
	}
	return nil, cutShort(f.op(), len(all))
}

// RunPage is the start of a list of runs.
type RunPage struct {
	Runs []Run
	// More is true when there are older runs.
	More bool
}

// NewestRuns lists as many runs as one call gives, newest first.
func (r *Reader) NewestRuns(ctx context.Context, f RunFilter) (first RunPage, err error) {
	first.Runs, first.More, err = readPage(f.op(), 1, r.runPages(ctx, f), (*github.WorkflowRun).GetID, f.toRun)
	return first, err
}

func (r *Reader) runPages(ctx context.Context, f RunFilter) page[github.WorkflowRun] {
	return func(o github.ListOptions) ([]*github.WorkflowRun, *github.Response, error) {
		query := &github.ListWorkflowRunsOptions{Event: f.Event, Branch: f.Branch, Actor: f.Actor, Created: f.created(), ListOptions: o}
		list, resp, err := r.runsPage(ctx, f.Workflow, query)
		if err != nil || list == nil {
			return nil, nil, err
		}
		return list.WorkflowRuns, followTotal(resp, o, len(list.WorkflowRuns), min(list.GetTotalCount(), maxRuns)), nil
	}
}

func (r *Reader) runsPage(ctx context.Context, workflow string, query *github.ListWorkflowRunsOptions) (*github.WorkflowRuns, *github.Response, error) {
	if workflow == "" {
		return r.api.Actions.ListRepositoryWorkflowRuns(ctx, r.owner, r.name, query)
	}
	return r.api.Actions.ListWorkflowRunsByFileName(ctx, r.owner, r.name, url.PathEscape(workflow), query)
}

// Run reads a run's newest attempt. Unlike Runs it does not lag.
func (r *Reader) Run(ctx context.Context, id int64) (Run, error) {
	run, _, err := r.api.Actions.GetWorkflowRunByID(ctx, r.owner, r.name, id)
	if err == nil && run.GetID() == 0 {
		err = errIncomplete
	}
	if err != nil {
		return Run{}, readError(fmt.Sprintf("read run %d", id), err)
	}
	return toRun(run), nil
}

// Dispatch starts a workflow on a branch and returns the run's id, or 0 from a server that does
// not tell. Every call starts another run.
func (w *Writer) Dispatch(ctx context.Context, workflow, branch string, inputs map[string]string) (int64, error) {
	request := struct {
		Ref     string            `json:"ref"`
		Inputs  map[string]string `json:"inputs,omitempty"`
		Details bool              `json:"return_run_details,omitempty"`
	}{branch, inputs, true}
	var answer struct {
		RunID int64 `json:"workflow_run_id"`
	}
	send := func() error {
		// go-github v66 predates return_run_details.
		route := fmt.Sprintf("repos/%s/actions/workflows/%s/dispatches", w.FullName(), url.PathEscape(workflow))
		req, err := w.writes.NewRequest(http.MethodPost, route, request)
		if err == nil {
			_, err = w.writes.Do(ctx, req, &answer)
		}
		return writeError("dispatch "+workflow, err)
	}
	err := send()
	// An older Enterprise Server refuses the field, and so has started nothing.
	if refusedWith(err, http.StatusUnprocessableEntity, "return_run_details") {
		request.Details = false
		err = send()
	}
	return answer.RunID, err
}

// RerunFailed starts another attempt of a run's failed and cancelled jobs. A live run is refused.
func (w *Writer) RerunFailed(ctx context.Context, id int64) error {
	_, err := w.writes.Actions.RerunFailedJobsByID(ctx, w.owner, w.name, id)
	return writeError(fmt.Sprintf("rerun the failed jobs of run %d", id), err)
}

// Cancel asks a run to stop; it stays live for a while. One that has ended is no error.
func (w *Writer) Cancel(ctx context.Context, id int64) error {
	_, err := w.writes.Actions.CancelWorkflowRunByID(ctx, w.owner, w.name, id)
	if err = writeError(fmt.Sprintf("cancel run %d", id), err); refusedWith(err, http.StatusConflict, "completed") {
		return nil
	}
	return err
}

func toRun(r *github.WorkflowRun) Run {
	source, _, _ := strings.Cut(r.GetPath(), "@")
	_, file := path.Split(source)
	run := Run{
		ID: r.GetID(), Attempt: max(r.GetRunAttempt(), 1), URL: r.GetHTMLURL(),
		Workflow: file, Title: r.GetDisplayTitle(), Event: r.GetEvent(),
		Actor:  r.GetActor().GetLogin(),
		Head:   Tip{Repository: r.GetHeadRepository().GetFullName(), Branch: r.GetHeadBranch(), SHA: r.GetHeadSHA()},
		Pulls:  []int{},
		Status: r.GetStatus(), Conclusion: r.GetConclusion(),
		CreatedAt: r.GetCreatedAt().UTC(), StartedAt: r.GetRunStartedAt().UTC(), UpdatedAt: r.GetUpdatedAt().UTC(),
	}
	if run.Status == "" && run.Conclusion != "" { // GitHub may give null as the status.
		run.Status = "completed"
	}
	for _, pull := range r.PullRequests {
		run.Pulls = append(run.Pulls, pull.GetNumber())
	}
	return run
}
