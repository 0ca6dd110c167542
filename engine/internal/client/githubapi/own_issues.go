package githubapi

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/google/go-github/v66/github"
)

// Issue is an issue that is not a pull request.
type Issue struct {
	Number int
	URL    string
	Author string
	Body   string
	Open   bool

	isPull bool
}

// IssuesBy lists an account's issues in the state "open" or "closed", oldest first. A label narrows the list.
func (r *Reader) IssuesBy(ctx context.Context, author, state string, labels ...string) ([]Issue, error) {
	query := github.IssueListByRepoOptions{Creator: author, State: state, Labels: labels}
	issues, err := readAll("list the issues of "+author, func(o github.ListOptions) ([]*github.Issue, *github.Response, error) {
		query.ListOptions = o
		return r.api.Issues.ListByRepo(ctx, r.owner, r.name, &query)
	}, (*github.Issue).GetNumber, toIssue)
	// GitHub lists pull requests as issues too.
	issues = slices.DeleteFunc(issues, func(issue Issue) bool { return issue.isPull || !strings.EqualFold(issue.Author, author) })
	slices.SortFunc(issues, func(a, b Issue) int { return a.Number - b.Number })
	return issues, err
}

// CreateIssue opens an issue with a label.
func (w *Writer) CreateIssue(ctx context.Context, title, body, label string) (Issue, error) {
	issue, _, err := w.writes.Issues.Create(ctx, w.owner, w.name, &github.IssueRequest{Title: &title, Body: &body, Labels: &[]string{label}})
	return toIssue(issue), writeError("open an issue", err)
}

// EditIssue replaces an issue's text and sets its state to "open" or "closed".
func (w *Writer) EditIssue(ctx context.Context, number int, body, state string) error {
	_, _, err := w.writes.Issues.Edit(ctx, w.owner, w.name, number, &github.IssueRequest{Body: &body, State: &state})
	return writeError(fmt.Sprintf("edit issue %d", number), err)
}

func toIssue(i *github.Issue) Issue {
	return Issue{
		Number: i.GetNumber(), URL: i.GetHTMLURL(), Author: i.GetUser().GetLogin(), Body: i.GetBody(),
		Open: i.GetState() == "open", isPull: i.GetPullRequestLinks() != nil,
	}
}
