package githubapi

import (
	"context"
	"fmt"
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

// PullFileNames lists the files that a pull request changes, for when git cannot fetch it.
func (r *Reader) PullFileNames(ctx context.Context, number int) ([]string, error) {
	return readAll(fmt.Sprintf("list the files of pull request %d", number), func(o github.ListOptions) ([]*github.CommitFile, *github.Response, error) {
		return r.api.PullRequests.ListFiles(ctx, r.owner, r.name, number, &o)
	}, (*github.CommitFile).GetFilename, (*github.CommitFile).GetFilename)
}
