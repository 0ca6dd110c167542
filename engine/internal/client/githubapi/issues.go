package githubapi

import (
	"context"
	"fmt"
	"net/http"
	"net/url"
	"time"

	"github.com/google/go-github/v66/github"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/conversation"
)

// MaxCommentLength is the most characters that GitHub takes in a comment or a description.
const MaxCommentLength = 65536

// Event is something that happened to a pull request, as GitHub recorded it.
type Event struct {
	ID int64 `json:"id"`
	// Kind is GitHub's name: labeled, unlabeled, closed, reopened, merged, ready_for_review,
	// convert_to_draft, head_ref_force_pushed, head_ref_deleted and others.
	Kind      string    `json:"kind"`
	Actor     string    `json:"actor"`
	Label     string    `json:"label,omitempty"`
	SHA       string    `json:"sha,omitempty"`
	CreatedAt time.Time `json:"created_at"`
}

// Comments lists a pull request's comments, oldest first.
func (r *Reader) Comments(ctx context.Context, number int) ([]conversation.Comment, error) {
	return r.comments(ctx, number, nil)
}

// CommentsSince lists the comments that were written or edited after a time, oldest first.
func (r *Reader) CommentsSince(ctx context.Context, number int, since time.Time) ([]conversation.Comment, error) {
	return r.comments(ctx, number, &since)
}

func (r *Reader) comments(ctx context.Context, number int, since *time.Time) ([]conversation.Comment, error) {
	op := fmt.Sprintf("list the comments of pull request %d", number)
	return readAll(op, func(o github.ListOptions) ([]*github.IssueComment, *github.Response, error) {
		return r.api.Issues.ListComments(ctx, r.owner, r.name, number, &github.IssueListCommentsOptions{Since: since, ListOptions: o})
	}, (*github.IssueComment).GetID, toComment)
}

// Events lists who labelled, closed or otherwise changed a pull request, oldest first.
func (r *Reader) Events(ctx context.Context, number int) ([]Event, error) {
	op := fmt.Sprintf("list the events of pull request %d", number)
	return readAll(op, func(o github.ListOptions) ([]*github.IssueEvent, *github.Response, error) {
		return r.api.Issues.ListIssueEvents(ctx, r.owner, r.name, number, &o)
	}, (*github.IssueEvent).GetID, func(e *github.IssueEvent) Event {
		return Event{
			ID: e.GetID(), Kind: e.GetEvent(), Actor: e.GetActor().GetLogin(),
			Label: e.GetLabel().GetName(), SHA: e.GetCommitID(), CreatedAt: e.GetCreatedAt().UTC(),
		}
	})
}

// CreateComment posts a comment.
func (w *Writer) CreateComment(ctx context.Context, number int, body string) (conversation.Comment, error) {
	comment, _, err := w.writes.Issues.CreateComment(ctx, w.owner, w.name, number, &github.IssueComment{Body: &body})
	return toComment(comment), writeError(fmt.Sprintf("comment on pull request %d", number), err)
}

// EditComment replaces a comment's text.
func (w *Writer) EditComment(ctx context.Context, id int64, body string) error {
	_, _, err := w.writes.Issues.EditComment(ctx, w.owner, w.name, id, &github.IssueComment{Body: &body})
	return writeError(fmt.Sprintf("edit comment %d", id), err)
}

// AddLabels adds labels and leaves the others alone.
func (w *Writer) AddLabels(ctx context.Context, number int, labels ...string) error {
	_, _, err := w.writes.Issues.AddLabelsToIssue(ctx, w.owner, w.name, number, labels)
	return writeError(fmt.Sprintf("label pull request %d", number), err)
}

// RemoveLabel takes a label off. One that is already off is no error.
func (w *Writer) RemoveLabel(ctx context.Context, number int, label string) error {
	// go-github puts the name into the URL as it is, so "a#b" would remove "a".
	_, err := w.writes.Issues.RemoveLabelForIssue(ctx, w.owner, w.name, number, url.PathEscape(label))
	err = writeError(fmt.Sprintf("remove label %q from pull request %d", label, number), err)
	if refusedWith(err, http.StatusNotFound, "Label does not exist") {
		return nil
	}
	return err
}

func toComment(c *github.IssueComment) conversation.Comment {
	return conversation.Comment{
		ID: c.GetID(), URL: c.GetHTMLURL(), Author: c.GetUser().GetLogin(), Body: c.GetBody(),
		CreatedAt: c.GetCreatedAt().UTC(), UpdatedAt: c.GetUpdatedAt().UTC(),
	}
}
