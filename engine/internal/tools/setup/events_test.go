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

// startsCheck plays one event through the check's workflow. state is that of our status, or "" if GitHub does not tell.
func startsCheck(t *testing.T, c contexts, state string) bool {
	t.Helper()
	workflow := readYAML[checkWorkflow](t, "examples/workflows/check.yml")
	if !slices.Contains(workflow.On[c["github.event_name"]].Types, c["github.event.action"]) {
		return false
	}
	if first := workflow.Jobs["skipped"]; c.holds(first.If) {
		server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			if state == "" || r.URL.Path != "/repos/owner/name/commits/abc/status" || r.Header.Get("Authorization") != "Bearer secret" {
				http.NotFound(w, r)
				return
			}
			fmt.Fprintf(w, `{"state": "pending", "statuses": [{"context": "other", "state": "pending"}, {"context": "klaud-policy", "state": %q}]}`, state)
		}))
		defer server.Close()
		c["github.token"], c["github.event.workflow_run.head_sha"] = "secret", "abc"
		c.run(t, first.Steps[0], "GITHUB_API_URL="+server.URL, "GITHUB_REPOSITORY=owner/name")
		c["needs.skipped.outputs.recheck"] = c["steps.status.outputs.recheck"]
	}
	return c.holds(workflow.Jobs["evaluate"].If)
}

func runEvent(action, conclusion, attempt string) contexts {
	return contexts{
		"github.event_name": "workflow_run", "github.event.action": action, "github.event.workflow_run.event": "pull_request",
		"github.event.workflow_run.conclusion": conclusion, "github.event.workflow_run.run_attempt": attempt,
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
	for name, test := range map[string]struct {
		event contexts
		state string
		want  bool
	}{
		"the push":                              {contexts{"github.event_name": "pull_request_target", "github.event.action": "synchronize"}, "", true},
		"its sweep is requested":                {runEvent("requested", "", "1"), "", false},
		"its sweep starts":                      {runEvent("in_progress", "", "1"), "", false},
		"its sweep is skipped":                  {runEvent("completed", "skipped", "1"), "success", false},
		"a sweep that was awaited is skipped":   {runEvent("completed", "skipped", "1"), "pending", true},
		"skipped, and the status is not known":  {runEvent("completed", "skipped", "1"), "", true},
		"a sweep ends":                          {runEvent("completed", "success", "1"), "", true},
		"a sweep is cancelled":                  {runEvent("completed", "cancelled", "1"), "", true},
		"a sweep is rerun":                      {runEvent("in_progress", "", "2"), "", true},
		"a fork's sweep starts":                 {dispatchEvent("in_progress", "e2e Test - External PR #7 @ abc"), "", true},
		"a smoke run ends":                      {dispatchEvent("completed", "e2e Test - klaud-policy-1"), "", false},
		"a comment":                             {commentEvent("Thanks", ""), "", false},
		"a command":                             {commentEvent("/use 12", ""), "", true},
		"a sign-off":                            {commentEvent("As a PR reviewer and CODEOWNER, I have", ""), "", true},
		"a waiver that is edited into a remark": {commentEvent("Thanks", "/klaud waive results/* fine"), "", true},
	} {
		testkit.Equal(t, name, startsCheck(t, test.event, test.state), test.want)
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
