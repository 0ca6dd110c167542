package act

import (
	"context"
	"slices"
	"strings"
	"time"

	"github.com/klaud-policy/klaud-policy/engine/internal/client/githubapi"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/i18n"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/record"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
)

// Status sets the check's commit status during one run of the check.
type Status struct {
	API *githubapi.Writer
	// Link is where the status points, usually the workflow run.
	Link string
	// Lang is the language of its description.
	Lang i18n.Lang
	// Began is when this run of the check began.
	Began time.Time

	pull int
	head string
	// written is this run's newest status on head, if any.
	written githubapi.Status
}

// SetTarget names the pull request and the commit that later statuses are for. Either may be unknown.
func (s *Status) SetTarget(pull int, head string) {
	if s.pull = pull; head != s.head {
		s.head, s.written = head, githubapi.Status{}
	}
}

// Set sets the status.
func (s *Status) Set(ctx context.Context, state string, description i18n.Text) error {
	written, err := s.API.SetStatus(ctx, s.head, githubapi.Status{
		Context: record.StatusContext, State: state, TargetURL: s.Link, Description: record.StatusPrefix(s.pull) + description.In(s.Lang),
	})
	if err == nil {
		s.written = written
	}
	return err
}

// SetChecking marks the commit as pending once, so that a run which dies leaves no older pass.
// It returns the account that set the status, or "".
func (s *Status) SetChecking(ctx context.Context) string {
	if s.written.ID == 0 {
		// A token that cannot write still gets its verdict printed, and the error when that is set.
		_ = s.Set(ctx, githubapi.StatePending, checking())
	}
	return s.written.Creator
}

// SetError sets the state "error", unless another run has given a verdict meanwhile.
func (s *Status) SetError(ctx context.Context, cause error) error {
	if s.head == "" {
		return nil // GitHub did not even tell which commit it is.
	}
	statuses, _ := s.API.Statuses(ctx, s.head) // In doubt, an error is better than a stale pass.
	if slices.ContainsFunc(statuses, s.isNewerVerdict) {
		return nil
	}
	return s.Set(ctx, githubapi.StateError, policy.Builtin().Text("pull.status.error", i18n.Values{"error": cause.Error()}))
}

func (s *Status) isNewerVerdict(status githubapi.Status) bool {
	switch {
	case status.Context != record.StatusContext, strings.HasSuffix(status.Description, checking().In(s.Lang)):
		return false
	case s.written.ID == 0:
		return status.CreatedAt.After(s.Began)
	}
	return status.ID > s.written.ID
}

func checking() i18n.Text { return policy.Builtin().Text("pull.status.checking", nil) }
