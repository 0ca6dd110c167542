package githubapi

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strings"

	"github.com/google/go-github/v66/github"
)

// Access is what the repository's own record says about it and about the token.
type Access struct {
	DefaultBranch string
	// CanPush is about the token's account. It is nil if GitHub does not say.
	CanPush *bool
	// Scopes is nil unless the token is a classic personal one.
	Scopes []string
}

// Access reads the repository.
func (r *Reader) Access(ctx context.Context) (Access, error) {
	repository, resp, err := r.api.Repositories.Get(ctx, r.owner, r.name)
	if err == nil && repository.GetDefaultBranch() == "" {
		err = errIncomplete
	}
	if err != nil {
		return Access{}, readError("read repository "+r.FullName(), err)
	}
	access := Access{DefaultBranch: repository.GetDefaultBranch()}
	// Whoever has just read the repository may pull. An answer that denies it is about no person's role.
	pull, listed := repository.Permissions["pull"]
	if push, said := repository.Permissions["push"]; said && (pull || !listed) {
		access.CanPush = &push
	}
	if scopes := resp.Header.Values("X-Oauth-Scopes"); len(scopes) > 0 {
		access.Scopes = append([]string{}, strings.Fields(strings.ReplaceAll(strings.Join(scopes, ","), ",", " "))...)
	}
	return access, nil
}

// DefinedLabels lists the names of the repository's labels.
func (r *Reader) DefinedLabels(ctx context.Context) ([]string, error) {
	return readAll("list the repository's labels", func(o github.ListOptions) ([]*github.Label, *github.Response, error) {
		return r.api.Issues.ListLabels(ctx, r.owner, r.name, &o)
	}, (*github.Label).GetName, (*github.Label).GetName)
}

// WorkflowStates gives "active", or why it is disabled, for each workflow file.
func (r *Reader) WorkflowStates(ctx context.Context) (map[string]string, error) {
	workflows, err := readAll("list the workflows", func(o github.ListOptions) ([]*github.Workflow, *github.Response, error) {
		list, resp, err := r.api.Actions.ListWorkflows(ctx, r.owner, r.name, &o)
		if list == nil {
			return nil, resp, err
		}
		return list.Workflows, resp, err
	}, (*github.Workflow).GetPath, func(workflow *github.Workflow) *github.Workflow { return workflow })
	states := map[string]string{}
	for _, workflow := range workflows {
		states[workflow.GetPath()] = workflow.GetState()
	}
	return states, err
}

// Requirements are what a branch demands of a pull request.
type Requirements struct {
	// Checks are the names of the required statuses and check runs.
	Checks     []string `json:"checks"`
	MergeQueue bool     `json:"merge_queue"`
}

// Protection reads a branch's classic protection from the branch itself, which needs no administrator.
// If that does not show it, it tries the administrators' route.
func (r *Reader) Protection(ctx context.Context, branch string) (*Requirements, error) {
	var answer struct {
		Protected  *bool              `json:"protected"`
		Protection *github.Protection `json:"protection"`
	}
	_, err := r.getRoute(ctx, "branches/"+url.PathEscape(branch), &answer)
	if err == nil && answer.Protection == nil && (answer.Protected == nil || *answer.Protected) {
		err = errIncomplete
	}
	op := "read the protection of " + branch
	if err != nil {
		_, second := r.getRoute(ctx, "branches/"+url.PathEscape(branch)+"/protection", &answer.Protection)
		// Any other 404 may mean that the token is not an administrator's.
		if second != nil && !refusedWith(readError(op, second), http.StatusNotFound, "Branch not protected") {
			return nil, readError(op, err)
		}
	}
	required := answer.Protection.GetRequiredStatusChecks()
	found := &Requirements{Checks: append([]string{}, required.GetContexts()...)}
	for _, check := range required.GetChecks() {
		if check != nil {
			found.Checks = append(found.Checks, check.Context)
		}
	}
	return found, nil
}

// branchRule stands in for go-github's type, which refuses every kind of rule that is newer than itself.
type branchRule struct {
	Type       string `json:"type"`
	Parameters struct {
		Checks []github.RuleRequiredStatusChecks `json:"required_status_checks"`
	} `json:"parameters"`
}

// Rulesets reads the active rules of a branch, those of the organization included.
func (r *Reader) Rulesets(ctx context.Context, branch string) (*Requirements, error) {
	itself := func(rule *branchRule) *branchRule { return rule }
	rules, err := readAll("list the rules of "+branch, func(o github.ListOptions) (rules []*branchRule, resp *github.Response, err error) {
		resp, err = r.getRoute(ctx, fmt.Sprintf("rules/branches/%s?per_page=%d&page=%d", url.PathEscape(branch), o.PerPage, max(o.Page, 1)), &rules)
		return rules, resp, err
	}, itself, itself)
	// Whoever can read the repository can read these, so a 404 comes from a server that has no rulesets.
	if err != nil && !errors.Is(err, ErrNotFound) {
		return nil, err
	}
	found := &Requirements{Checks: []string{}}
	for _, rule := range rules {
		found.MergeQueue = found.MergeQueue || rule.Type == "merge_queue"
		for _, check := range rule.Parameters.Checks {
			found.Checks = append(found.Checks, check.Context)
		}
	}
	return found, nil
}

// Probe asks for one item of a list of the repository, such as "pulls", to learn whether the token may read it.
func (r *Reader) Probe(ctx context.Context, list string) error {
	_, err := r.getRoute(ctx, list+"?per_page=1", nil)
	return readError("read "+list, err)
}

func (r *Reader) getRoute(ctx context.Context, route string, answer any) (*github.Response, error) {
	req, err := r.api.NewRequest(http.MethodGet, "repos/"+r.FullName()+"/"+route, nil)
	if err != nil {
		return nil, err
	}
	return r.api.Do(ctx, req, answer)
}
