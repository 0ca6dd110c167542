package observe

import (
	"context"
	"strings"
	"time"

	"slices"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/markdown"
	"github.com/klaud-policy/klaud-policy/engine/internal/client/githubapi"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/conversation"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/snapshot"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/waiver"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
)

// Conversation is what has been read of a pull request.
type Conversation struct {
	Now    time.Time
	Author string
	// Heads is the head, then the earlier heads whose waivers carry over to it.
	Heads    []string
	Comments []conversation.Comment
	History  waiver.History
	// Permissions holds those that are known already, and gains the others. It may be nil.
	Permissions map[string]conversation.Permission
}

// GatherWaivers finds the waivers in a conversation; command is the setting waivers.command. It makes
// one call for each account that wrote one, and so usually none.
func GatherWaivers(ctx context.Context, github *githubapi.Reader, command string, c Conversation) (waiver.Input, error) {
	in := waiver.Offline(c.Now)
	in.Author, in.Heads = c.Author, append(in.Heads, c.Heads...)
	permissions := c.Permissions
	if permissions == nil {
		permissions = map[string]conversation.Permission{}
	}
	for _, comment := range c.Comments {
		for _, words := range markdown.CommandArguments(comment.Body, command) {
			if _, known := permissions[comment.Author]; !known {
				permission, err := github.Permission(ctx, comment.Author)
				if err != nil {
					return waiver.Input{}, err
				}
				permissions[comment.Author] = permission
			}
			asked := waiver.Comment{
				By: comment.Author, Permission: permissions[comment.Author], Edited: comment.Edited(),
				Head: c.History.HeadAt(comment.CreatedAt), CreatedAt: comment.CreatedAt,
			}
			if len(words) > 0 {
				// People copy the id from a report, with its brackets or backticks.
				asked.Rule, asked.Reason = strings.Trim(words[0], "`[]:,："), strings.Join(words[1:], " ")
			}
			in.Comments = append(in.Comments, asked)
		}
	}
	return in, nil
}

// NewHistory reads sightings from the runs that a pull request started and from its force pushes.
func NewHistory(runs []githubapi.Run, events []githubapi.Event) waiver.History {
	var history waiver.History
	for _, run := range runs {
		history = append(history, waiver.Sighting{SHA: run.Head.SHA, At: run.CreatedAt})
	}
	for _, event := range events {
		if event.Kind == "head_ref_force_pushed" {
			history = append(history, waiver.Sighting{SHA: event.SHA, At: event.CreatedAt, Forced: true})
		}
	}
	return history
}

// WaiverCommand returns the words that start a waiver in a comment.
func WaiverCommand(p *policy.Policy) (string, error) {
	var command string
	err := p.Setting("waivers.command", &command)
	return command, err
}

func (o *Observer) readWaivers(ctx context.Context, seen *Observation) error {
	s := &seen.Snapshot
	thread := Conversation{Now: s.Time, Author: s.Pull.Author, Comments: seen.Comments}
	for _, commit := range slices.Backward(s.Commits) {
		if thread.Heads = append(thread.Heads, commit.SHA); commit.Action != "sync" || commit.ChangesInputs {
			break
		}
	}
	// A record places a waiver at a head that no sweep has seen, as when the head fails check.
	for _, r := range s.Records {
		thread.History = append(thread.History, waiver.Sighting{SHA: r.Head, At: r.Time})
	}
	for _, run := range s.Runs {
		if run.Kind == snapshot.Sweep {
			thread.History = append(thread.History, waiver.Sighting{SHA: run.Head, At: seen.Runs[run.ID].CreatedAt})
		}
	}
	command, err := WaiverCommand(o.Policy)
	if err != nil {
		return err
	}
	s.Waivers, err = GatherWaivers(ctx, o.GitHub, command, thread)
	for i, comment := range s.Waivers.Comments {
		s.Waivers.Comments[i].Reason = o.Mask(comment.Reason)
	}
	return err
}
