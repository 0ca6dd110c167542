package githubapi

import (
	"context"
	"slices"
	"strings"
	"time"
	"unicode"

	"github.com/google/go-github/v66/github"

	"github.com/klaud-policy/klaud-policy/internal/inert"
)

// The states of a commit status.
const (
	StatePending = "pending"
	StateSuccess = "success"
	StateFailure = "failure"
	StateError   = "error"
)

const (
	maxDescription = 140
	// lastPlainRune ends the characters that GitHub takes in a description: it refuses 4-byte UTF-8.
	lastPlainRune = '\uffff'
)

// Status is a commit status. Nobody can edit or delete one, and GitHub fills in Creator and CreatedAt.
type Status struct {
	ID          int64     `json:"id"`
	Context     string    `json:"context"`
	State       string    `json:"state"`
	Description string    `json:"description"`
	TargetURL   string    `json:"target_url,omitempty"`
	Creator     string    `json:"creator"`
	CreatedAt   time.Time `json:"created_at"`
}

// Statuses lists every status ever set on a commit, newest first.
func (r *Reader) Statuses(ctx context.Context, sha string) ([]Status, error) {
	return readAll("list the statuses of "+sha, func(o github.ListOptions) ([]*github.RepoStatus, *github.Response, error) {
		return r.api.Repositories.ListStatuses(ctx, r.owner, r.name, sha, &o)
	}, (*github.RepoStatus).GetID, toStatus)
}

// SetStatus adds a status to a commit, with its description cut to what GitHub takes.
func (w *Writer) SetStatus(ctx context.Context, sha string, s Status) (Status, error) {
	request := &github.RepoStatus{Context: &s.Context, State: &s.State, Description: new(FitDescription(s.Description))}
	if s.TargetURL != "" {
		request.TargetURL = &s.TargetURL
	}
	status, _, err := w.writes.Repositories.CreateStatus(ctx, w.owner, w.name, sha, request)
	return toStatus(status), writeError("set status "+s.Context+" on "+sha, err)
}

// FitDescription returns text as SetStatus sends it: one line of at most 140 characters.
func FitDescription(text string) string {
	return inert.Shorten(strings.Join(strings.FieldsFunc(text, func(r rune) bool {
		return r > lastPlainRune || unicode.IsSpace(r) || unicode.IsControl(r)
	}), " "), maxDescription)
}

func toStatus(s *github.RepoStatus) Status {
	return Status{
		ID: s.GetID(), Context: s.GetContext(), State: s.GetState(), Description: s.GetDescription(),
		TargetURL: s.GetTargetURL(), Creator: s.GetCreator().GetLogin(), CreatedAt: s.GetCreatedAt().UTC(),
	}
}

// HasStatus reports whether an account ever gave a commit a status with want's context and description.
func (r *Reader) HasStatus(ctx context.Context, sha, creator string, want Status) (bool, error) {
	statuses, err := r.Statuses(ctx, sha)
	return slices.ContainsFunc(statuses, func(s Status) bool {
		return s.Context == want.Context && s.Description == want.Description && strings.EqualFold(s.Creator, creator)
	}), err
}
