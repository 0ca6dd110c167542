package githubapi

import (
	"cmp"
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/google/go-github/v66/github"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/snapshot"
)

// Pull is a pull request. Whether it conflicts is left to git: GitHub's answer lags.
type Pull struct {
	Number    int       `json:"number"`
	NodeID    string    `json:"node_id"`
	URL       string    `json:"url"`
	Title     string    `json:"title"`
	Body      string    `json:"body"`
	Author    string    `json:"author"`
	Open      bool      `json:"open"`
	Draft     bool      `json:"draft"`
	Merged    bool      `json:"merged"`
	Labels    []string  `json:"labels"`
	Head      Tip       `json:"head"`
	Base      Tip       `json:"base"` // its SHA can be stale: fetch the branch
	CreatedAt time.Time `json:"created_at"`
	UpdatedAt time.Time `json:"updated_at"`
	ClosedAt  time.Time `json:"closed_at,omitzero"`
	// CommentCount counts its comments, and InlineComments those on its lines. Lists of pull requests lack both.
	CommentCount   int `json:"-"`
	InlineComments int `json:"-"`
}

// Tip is one end of a pull request.
type Tip struct {
	Repository string `json:"repository"` // empty once a fork is deleted
	Branch     string `json:"branch"`
	SHA        string `json:"sha"`
}

// State is "open", "closed" or "merged".
func (p Pull) State() string {
	switch {
	case p.Merged:
		return snapshot.Merged
	case p.Open:
		return snapshot.Open
	}
	return snapshot.Closed
}

// FromFork reports whether the head lives in another repository.
func (p Pull) FromFork() bool { return !strings.EqualFold(p.Head.Repository, p.Base.Repository) }

// PullFilter selects pull requests. The zero value selects the open ones.
type PullFilter struct {
	// State is "open", "closed" or "all".
	State string
	// Branch is a head branch, of this repository or else of Owner's fork.
	Branch, Owner string
}

// NewPull describes a pull request to open.
type NewPull struct {
	Title, Body string
	Head, Base  string // branches
	Draft       bool
}

// Pull reads one pull request.
func (r *Reader) Pull(ctx context.Context, number int) (Pull, error) {
	pull, _, err := r.api.PullRequests.Get(ctx, r.owner, r.name, number)
	if err == nil && pull.GetHead().GetSHA() == "" {
		err = errIncomplete
	}
	if err != nil {
		return Pull{}, readError(fmt.Sprintf("read pull request %d", number), err)
	}
	return toPull(pull), nil
}

// Pulls lists pull requests, newest first.
func (r *Reader) Pulls(ctx context.Context, filter PullFilter) ([]Pull, error) {
	query := github.PullRequestListOptions{State: cmp.Or(filter.State, "open")}
	if filter.Branch != "" {
		query.Head = cmp.Or(filter.Owner, r.owner) + ":" + filter.Branch
	}
	return readAll("list pull requests", func(o github.ListOptions) ([]*github.PullRequest, *github.Response, error) {
		query.ListOptions = o
		return r.api.PullRequests.List(ctx, r.owner, r.name, &query)
	}, (*github.PullRequest).GetNumber, toPull)
}

// CreatePull opens a pull request. GitHub refuses a second open one for the same branches.
func (w *Writer) CreatePull(ctx context.Context, p NewPull) (Pull, error) {
	pull, _, err := w.writes.PullRequests.Create(ctx, w.owner, w.name,
		&github.NewPullRequest{Title: &p.Title, Body: &p.Body, Head: &p.Head, Base: &p.Base, Draft: &p.Draft})
	if err != nil {
		return Pull{}, writeError("open a pull request for "+p.Head, err)
	}
	return toPull(pull), nil
}

// SetBody replaces a pull request's description.
func (w *Writer) SetBody(ctx context.Context, number int, body string) error {
	_, _, err := w.writes.PullRequests.Edit(ctx, w.owner, w.name, number, &github.PullRequest{Body: &body})
	return writeError(fmt.Sprintf("edit pull request %d", number), err)
}

// ClosePull closes a pull request without merging it.
func (w *Writer) ClosePull(ctx context.Context, number int) error {
	_, _, err := w.writes.PullRequests.Edit(ctx, w.owner, w.name, number, &github.PullRequest{State: new("closed")})
	return writeError(fmt.Sprintf("close pull request %d", number), err)
}

func toPull(p *github.PullRequest) Pull {
	pull := Pull{
		Number: p.GetNumber(), NodeID: p.GetNodeID(), URL: p.GetHTMLURL(),
		Title: p.GetTitle(), Body: p.GetBody(), Author: p.GetUser().GetLogin(),
		Open: p.GetState() == "open", Draft: p.GetDraft(),
		Merged: p.GetMerged() || !p.GetMergedAt().IsZero(), // lists have only the time
		Labels: []string{}, CommentCount: p.GetComments(), InlineComments: p.GetReviewComments(),
		Head: toTip(p.GetHead()), Base: toTip(p.GetBase()),
		CreatedAt: p.GetCreatedAt().UTC(), UpdatedAt: p.GetUpdatedAt().UTC(), ClosedAt: p.GetClosedAt().UTC(),
	}
	for _, label := range p.Labels {
		pull.Labels = append(pull.Labels, label.GetName())
	}
	return pull
}

func toTip(b *github.PullRequestBranch) Tip {
	return Tip{Repository: b.GetRepo().GetFullName(), Branch: b.GetRef(), SHA: b.GetSHA()}
}
