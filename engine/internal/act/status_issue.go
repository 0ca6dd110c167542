package act

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/klaud-policy/klaud-policy/engine/internal/act/lease"
	"github.com/klaud-policy/klaud-policy/engine/internal/client/githubapi"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/i18n"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/record"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/status"
)

// statusKind names the hidden record that marks the status issue, and the lease under which it is created.
const statusKind = "status"

// KeepStatusIssue makes one open issue of the bot's show a text. It writes nothing if that is already so.
func (a *Actor) KeepStatusIssue(ctx context.Context, label, title, text string) (kept status.Issue, _ error) {
	marker, err := record.Encode(statusKind, struct{}{})
	if err != nil {
		return kept, err
	}
	body := marker + text
	if found, err := a.statusIssues(ctx, label); err != nil {
		return kept, err
	} else if len(found) > 0 {
		return a.updateStatusIssues(ctx, found, body)
	}
	// Two edits at once do no harm, so only creating needs the lease.
	err = a.Hold(ctx, statusKind, func(ctx context.Context, _ *lease.Lease) error {
		found, err := a.statusIssues(ctx, label)
		if err != nil {
			return err
		}
		if len(found) > 0 {
			kept, err = a.updateStatusIssues(ctx, found, body)
			return err
		}
		issue, err := a.API.CreateIssue(ctx, title, body, label)
		if err == nil {
			kept = status.Issue{Number: issue.Number, URL: issue.URL, Result: status.Created}
		}
		return err
	})
	if errors.Is(err, lease.ErrHeld) {
		return status.Issue{Result: status.Busy}, nil
	}
	return kept, err
}

// statusIssues returns the bot's open issues that have the record or else its closed ones, oldest first.
// The closed ones are asked for by label, because GitHub would also list every pull request that the bot ever opened.
func (a *Actor) statusIssues(ctx context.Context, label string) ([]githubapi.Issue, error) {
	if open, err := marked(a.GitHub.IssuesBy(ctx, a.Settings.Bot, "open")); len(open) > 0 || err != nil {
		return open, err
	}
	return marked(a.GitHub.IssuesBy(ctx, a.Settings.Bot, "closed", label))
}

func marked(issues []githubapi.Issue, unread error) (found []githubapi.Issue, _ error) {
	for _, issue := range issues {
		if _, has, err := record.Decode[struct{}](statusKind, issue.Body); err != nil {
			return nil, fmt.Errorf("issue %d: %w", issue.Number, err)
		} else if has {
			found = append(found, issue)
		}
	}
	return found, unread
}

// updateStatusIssues keeps the oldest. Any other comes from a list that lagged, and loses its record as it is closed.
func (a *Actor) updateStatusIssues(ctx context.Context, found []githubapi.Issue, body string) (status.Issue, error) {
	issue := found[0]
	kept := status.Issue{Number: issue.Number, URL: issue.URL, Result: status.Unchanged}
	switch {
	case !issue.Open:
		kept.Result = status.Reopened
	case strings.TrimSpace(strings.ReplaceAll(issue.Body, "\r\n", "\n")) != strings.TrimSpace(body):
		kept.Result = status.Updated
	}
	if kept.Result != status.Unchanged {
		if err := a.API.EditIssue(ctx, issue.Number, body, "open"); err != nil {
			return status.Issue{}, err
		}
	}
	note := a.Policy.Text("status.duplicate", i18n.Values{"number": issue.Number})
	for _, duplicate := range found[1:] {
		if err := a.API.EditIssue(ctx, duplicate.Number, note.En+"\n\n"+note.Zh, "closed"); err != nil {
			return kept, err
		}
	}
	return kept, nil
}
