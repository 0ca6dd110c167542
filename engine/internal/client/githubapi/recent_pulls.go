package githubapi

import (
	"context"
	"slices"
	"time"

	"github.com/google/go-github/v66/github"
)

// PullsClosedSince lists the pull requests that were closed or merged after a time. GitHub cannot
// filter by that, so it reads by the time of the last update until a whole page is older.
func (r *Reader) PullsClosedSince(ctx context.Context, since time.Time) ([]Pull, error) {
	query := github.PullRequestListOptions{State: "closed", Sort: "updated", Direction: "desc"}
	pulls, err := readAll("list closed pull requests", func(o github.ListOptions) ([]*github.PullRequest, *github.Response, error) {
		query.ListOptions = o
		page, resp, err := r.api.PullRequests.List(ctx, r.owner, r.name, &query)
		if !slices.ContainsFunc(page, func(p *github.PullRequest) bool { return !p.GetUpdatedAt().Before(since) }) {
			resp = &github.Response{}
		}
		return page, resp, err
	}, (*github.PullRequest).GetNumber, toPull)
	return slices.DeleteFunc(pulls, func(p Pull) bool { return p.Open || p.ClosedAt.Before(since) }), err
}
