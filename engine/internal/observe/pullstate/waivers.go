package pullstate

import (
	"context"
	"slices"
	"strings"

	"github.com/klaud-policy/klaud-policy/engine/internal/client/githubapi"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/conversation"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/record"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/waiver"
	"github.com/klaud-policy/klaud-policy/engine/internal/observe"
)

// Waivers returns the waivers that people have asked for. reporter is the account that sets the
// check's statuses, or "" if that is not known.
func (s *State) Waivers(ctx context.Context, reporter string) (_ waiver.Input, err error) {
	command := s.settings.Waivers.Command
	thread := observe.Conversation{Now: s.sweeps.Clock.Now(), Author: s.Pull.Author, Comments: s.commands, Permissions: s.permissions}
	if thread.Heads, err = s.validHeads(ctx); err != nil {
		return waiver.Input{}, err
	}
	if len(s.waiverComments()) > 0 {
		if thread.History, err = s.history(ctx, thread.Heads, reporter); err != nil {
			return waiver.Input{}, err
		}
	}
	return observe.GatherWaivers(ctx, s.sweeps.GitHub, command, thread)
}

func (s *State) waiverComments() []conversation.Comment {
	return slices.DeleteFunc(slices.Clone(s.commands), func(c conversation.Comment) bool { return !gives(c, s.settings.Waivers.Command) })
}

// history adds the check's statuses to the records of when each commit was the head, because many
// pull requests start no sweep.
func (s *State) history(ctx context.Context, heads []string, reporter string) (waiver.History, error) {
	events, err := s.sweeps.GitHub.Events(ctx, s.Pull.Number)
	if err != nil {
		return nil, err
	}
	// Whoever dispatches a run chooses the commit in its title, so such a run proves nothing about the head.
	started := slices.DeleteFunc(slices.Clone(s.Runs), func(run githubapi.Run) bool { return run.Event != "pull_request" })
	history := observe.NewHistory(started, events)
	isUnplaced := func(c conversation.Comment) bool { return !slices.Contains(heads, history.HeadAt(c.CreatedAt)) }
	for _, head := range heads {
		if !slices.ContainsFunc(s.waiverComments(), isUnplaced) {
			break // Further statuses could only move a waiver from one of the heads to another.
		}
		statuses, err := s.sweeps.GitHub.Statuses(ctx, head)
		if err != nil {
			return nil, err
		}
		for _, status := range statuses {
			if s.isOurs(status, reporter) {
				history = append(history, waiver.Sighting{SHA: head, At: status.CreatedAt})
			}
		}
	}
	return history, nil
}

// isOurs keeps an author from setting a status on a commit before pushing it, to catch a waiver
// meant for another. A check that sets no status cannot know its account, and only rules out the author's.
func (s *State) isOurs(status githubapi.Status, reporter string) bool {
	trusted := status.Creator == reporter || (reporter == "" && status.Creator != s.Pull.Author)
	return trusted && status.Context == record.StatusContext && status.State != githubapi.StateError &&
		strings.HasPrefix(status.Description, record.StatusPrefix(s.Pull.Number))
}
