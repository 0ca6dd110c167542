package githubapi

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"github.com/google/go-github/v66/github"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/conversation"
)

// Denied reports whether a read failed because the token may not see the thing, or the server does not have it.
// Unlike an outage, that would not change on a second try.
func Denied(err error) bool {
	failure, ok := errors.AsType[*Error](err)
	return ok && !errors.Is(err, ErrRateLimited) &&
		slices.Contains([]int{http.StatusUnauthorized, http.StatusForbidden, http.StatusNotFound}, failure.Status)
}

// Reviews lists a pull request's submitted reviews, oldest first.
func (r *Reader) Reviews(ctx context.Context, number int) ([]conversation.Post, error) {
	op := fmt.Sprintf("list the reviews of pull request %d", number)
	reviews, err := readAll(op, func(o github.ListOptions) ([]*github.PullRequestReview, *github.Response, error) {
		return r.api.PullRequests.ListReviews(ctx, r.owner, r.name, number, &o)
	}, (*github.PullRequestReview).GetID, func(review *github.PullRequestReview) conversation.Post {
		return conversation.Post{
			Key: fmt.Sprint("pullrequestreview-", review.GetID()), URL: review.GetHTMLURL(), Author: review.GetUser().GetLogin(),
			Body: review.GetBody(), CreatedAt: review.GetSubmittedAt().UTC(), State: strings.ToLower(review.GetState()), Commit: review.GetCommitID(),
		}
	})
	return slices.DeleteFunc(reviews, func(review conversation.Post) bool { return review.State == "pending" }), err
}

// InlineComments lists the comments on a pull request's lines, oldest first.
func (r *Reader) InlineComments(ctx context.Context, number int) ([]conversation.Post, error) {
	op := fmt.Sprintf("list the inline comments of pull request %d", number)
	return readAll(op, func(o github.ListOptions) ([]*github.PullRequestComment, *github.Response, error) {
		return r.api.PullRequests.ListComments(ctx, r.owner, r.name, number, &github.PullRequestListCommentsOptions{ListOptions: o})
	}, (*github.PullRequestComment).GetID, func(c *github.PullRequestComment) conversation.Post {
		return conversation.Post{
			Key: fmt.Sprint("discussion_r", c.GetID()), URL: c.GetHTMLURL(), Author: c.GetUser().GetLogin(), Body: c.GetBody(),
			CreatedAt: c.GetCreatedAt().UTC(), Edited: c.GetUpdatedAt().After(c.GetCreatedAt().Time), Commit: c.GetCommitID(), Path: c.GetPath(),
		}
	})
}

// TeamMembers lists the logins in ORG/TEAM. The route for one member cannot tell "no" from "no access"; this one can.
func (r *Reader) TeamMembers(ctx context.Context, team string) ([]string, error) {
	org, slug, _ := strings.Cut(team, "/")
	return readAll("list the members of "+team, func(o github.ListOptions) ([]*github.User, *github.Response, error) {
		return r.api.Teams.ListTeamMembersBySlug(ctx, url.PathEscape(org), url.PathEscape(slug), &github.TeamListTeamMembersOptions{ListOptions: o})
	}, (*github.User).GetLogin, (*github.User).GetLogin)
}

// EverAsked lists who is or was asked for a review, and who gave one. A team is "/TEAM". GitHub takes a
// reviewer off the pull request's list after an answer or a removal, and then only its history tells.
func (r *Reader) EverAsked(ctx context.Context, number int) ([]string, error) {
	op := fmt.Sprintf("read the review requests of pull request %d", number)
	waiting, err := r.waitingFor(ctx, op, number)
	if err != nil {
		return nil, err
	}
	asked, err := readAll(op, func(o github.ListOptions) ([]*github.IssueEvent, *github.Response, error) {
		return r.api.Issues.ListIssueEvents(ctx, r.owner, r.name, number, &o)
	}, (*github.IssueEvent).GetID, func(e *github.IssueEvent) string {
		if e.RequestedTeam != nil {
			return "/" + e.RequestedTeam.GetSlug()
		}
		return e.GetRequestedReviewer().GetLogin()
	})
	// The pull request was just read, so a 404 means that the server lacks the route.
	if err != nil && !errors.Is(err, ErrNotFound) {
		return nil, err
	}
	for _, user := range waiting.Users {
		asked = append(asked, user.GetLogin())
	}
	for _, team := range waiting.Teams {
		asked = append(asked, "/"+team.GetSlug())
	}
	reviews, err := r.Reviews(ctx, number)
	for _, review := range reviews {
		asked = append(asked, review.Author)
	}
	if errors.Is(err, ErrNotFound) {
		return asked, nil
	}
	return asked, err
}

// waitingFor reads the open review requests. A pull request's own record of them is optional.
func (r *Reader) waitingFor(ctx context.Context, op string, number int) (*github.Reviewers, error) {
	pull, _, err := r.api.PullRequests.Get(ctx, r.owner, r.name, number)
	if err != nil {
		return nil, readError(op, err)
	}
	waiting := &github.Reviewers{Users: pull.RequestedReviewers, Teams: pull.RequestedTeams}
	if waiting.Users != nil {
		return waiting, nil
	}
	_, err = r.getRoute(ctx, fmt.Sprintf("pulls/%d/requested_reviewers", number), waiting)
	if err = readError(op, err); errors.Is(err, ErrNotFound) {
		return waiting, nil
	}
	return waiting, err
}

// RequestReview asks a login, or ORG/TEAM, for a review.
func (w *Writer) RequestReview(ctx context.Context, number int, reviewer string) error {
	request := github.ReviewersRequest{Reviewers: []string{reviewer}}
	if _, slug, isTeam := strings.Cut(reviewer, "/"); isTeam {
		request = github.ReviewersRequest{TeamReviewers: []string{slug}}
	}
	_, _, err := w.writes.PullRequests.RequestReviewers(ctx, w.owner, w.name, number, request)
	return writeError(fmt.Sprintf("ask %s to review pull request %d", reviewer, number), err)
}

// DeleteComment deletes a comment. One that is already gone is no error.
func (w *Writer) DeleteComment(ctx context.Context, id int64) error {
	_, err := w.writes.Issues.DeleteComment(ctx, w.owner, w.name, id)
	if err = writeError(fmt.Sprintf("delete comment %d", id), err); errors.Is(err, ErrNotFound) {
		return nil
	}
	return err
}
