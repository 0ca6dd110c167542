package setup

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/testkit"
)

type checkWorkflow struct {
	On   map[string]struct{ Types []string }
	Jobs map[string]struct {
		If    string
		Steps []step
	}
}

// told is what GitHub tells the workflow. It refuses to tell what is "".
type told struct{ artifacts, state string }

func (a told) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	switch path := strings.TrimPrefix(r.URL.Path, "/repos/owner/name"); {
	case r.Header.Get("Authorization") != "Bearer secret":
		http.NotFound(w, r)
	case path == "/actions/runs/7/artifacts" && a.artifacts != "":
		fmt.Fprintf(w, `{"total_count": %s}`, a.artifacts)
	case path == "/pulls" && r.URL.Query().Get("head") == "fork:tune&fix#1":
		fmt.Fprint(w, `[{"head": {"sha": "newer"}}]`)
	case path == "/pulls":
		fmt.Fprint(w, `[]`)
	case path == "/commits/newer/status" && a.state != "":
		fmt.Fprintf(w, `{"state": "pending", "statuses": [{"context": "other", "state": "pending"}, {"context": "klaud-policy", "state": %q}]}`, a.state)
	default:
		http.NotFound(w, r)
	}
}

// startsCheck plays one event through the check's workflow.
func startsCheck(t *testing.T, c contexts, github told) bool {
	t.Helper()
	workflow := readYAML[checkWorkflow](t, "examples/workflows/check.yml")
	if !slices.Contains(workflow.On[c["github.event_name"]].Types, c["github.event.action"]) {
		return false
	}
	if first := workflow.Jobs["ended"]; c.holds(first.If) {
		server := httptest.NewServer(github)
		defer server.Close()
		c["github.token"] = "secret"
		c.run(t, first.Steps[0], "GITHUB_API_URL="+server.URL, "GITHUB_REPOSITORY=owner/name")
		c["needs.ended.outputs.idle"] = c["steps.look.outputs.idle"]
	}
	return c.holds(workflow.Jobs["evaluate"].If)
}

func runEvent(action, conclusion, attempt string) contexts {
	return contexts{
		"github.event_name": "workflow_run", "github.event.action": action, "github.event.workflow_run.event": "pull_request",
		"github.event.workflow_run.conclusion": conclusion, "github.event.workflow_run.run_attempt": attempt,
		"github.event.workflow_run.id": "7", "github.event.workflow_run.head_sha": "older",
		"github.event.workflow_run.head_repository.owner.login": "fork", "github.event.workflow_run.head_branch": "tune&fix#1",
	}
}

func dispatchEvent(action, title string) contexts {
	c := runEvent(action, "", "1")
	c["github.event.workflow_run.event"], c["github.event.workflow_run.display_title"] = "workflow_dispatch", title
	return c
}

func commentEvent(body, before string) contexts {
	return contexts{
		"github.event_name": "issue_comment", "github.event.action": "edited", "github.event.issue.pull_request": "yes",
		"github.event.issue.state": "open", "github.event.comment.body": body, "github.event.changes.body.from": before,
	}
}

func TestOnePushStartsOneCheckAndNoStatusStaysPending(t *testing.T) {
	requirePrograms(t, "bash", "curl", "jq")
	unlisted := runEvent("completed", "success", "1")
	unlisted["github.event.workflow_run.head_branch"] = "other"
	for name, test := range map[string]struct {
		event  contexts
		github told
		want   bool
	}{
		"the push":                              {contexts{"github.event_name": "pull_request_target", "github.event.action": "synchronize"}, told{}, true},
		"its sweep is requested":                {runEvent("requested", "", "1"), told{}, false},
		"its sweep starts":                      {runEvent("in_progress", "", "1"), told{}, false},
		"its sweep is skipped":                  {runEvent("completed", "skipped", "1"), told{"", "success"}, false},
		"its sweep only validates":              {runEvent("completed", "success", "1"), told{"0", "success"}, false},
		"its sweep finds the changelog invalid": {runEvent("completed", "failure", "1"), told{"0", "failure"}, false},
		"a sweep that was awaited is skipped":   {runEvent("completed", "skipped", "1"), told{"", "pending"}, true},
		"one that was awaited only validates":   {runEvent("completed", "success", "1"), told{"0", "pending"}, true},
		"one that was awaited is cancelled":     {runEvent("completed", "cancelled", "1"), told{"0", "pending"}, true},
		"the status is not known":               {runEvent("completed", "skipped", "1"), told{}, true},
		"the artifacts are not known":           {runEvent("completed", "success", "1"), told{"", "success"}, true},
		"the pull request is not listed":        {unlisted, told{"0", "success"}, true},
		"a sweep with results ends":             {runEvent("completed", "success", "1"), told{"9", "success"}, true},
		"a sweep with results is cancelled":     {runEvent("completed", "cancelled", "1"), told{"9", "failure"}, true},
		"a rerun ends":                          {runEvent("completed", "success", "2"), told{"0", "failure"}, true},
		"a sweep is rerun":                      {runEvent("in_progress", "", "2"), told{}, true},
		"a fork's sweep starts":                 {dispatchEvent("in_progress", "e2e Test - External PR #7 @ abc"), told{}, true},
		"a smoke run ends":                      {dispatchEvent("completed", "e2e Test - klaud-policy-1"), told{}, false},
		"a comment":                             {commentEvent("Thanks", ""), told{}, false},
		"a command":                             {commentEvent("/use 12", ""), told{}, true},
		"a sign-off":                            {commentEvent("As a PR reviewer and CODEOWNER, I have", ""), told{}, true},
		"a waiver that is edited into a remark": {commentEvent("Thanks", "/klaud waive results/* fine"), told{}, true},
	} {
		testkit.Equal(t, name, startsCheck(t, test.event, test.github), test.want)
	}
}

func TestOnlyTheBotsRunsAndMaintainersSpendItsAPICalls(t *testing.T) {
	workflow := readYAML[struct {
		Jobs map[string]struct{ If string }
	}](t, "examples/workflows/reconcile.yml")
	// The stand-in for the runner has no filters, and these events have no labels.
	condition := strings.ReplaceAll(workflow.Jobs["survey"].If, ".*.", ".")
	sweep := func(repository, branch string) contexts {
		c := runEvent("completed", "success", "1")
		c["github.event.workflow_run.head_repository.full_name"], c["github.event.workflow_run.head_branch"] = repository, branch
		return c
	}
	waiver := func(association string) contexts {
		c := commentEvent("/klaud waive results/* fine", "")
		c["github.event.comment.author_association"] = association
		return c
	}
	for name, test := range map[string]struct {
		event contexts
		want  bool
	}{
		"the schedule":           {contexts{"github.event_name": "schedule"}, true},
		"a smoke run":            {dispatchEvent("completed", "e2e Test - klaud-policy-1"), true},
		"a candidate's sweep":    {sweep("owner/name", "klaud/auto-1"), true},
		"a person's sweep":       {sweep("owner/name", "tune"), false},
		"a fork's look-alike":    {sweep("fork/name", "klaud/auto-1"), false},
		"a maintainer's command": {waiver("COLLABORATOR"), true},
		"a stranger's command":   {waiver("NONE"), false},
	} {
		test.event["github.repository"] = "owner/name"
		testkit.Equal(t, name, test.event.holds(condition), test.want)
	}
}
