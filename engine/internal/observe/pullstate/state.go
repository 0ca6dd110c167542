package pullstate

import (
	"cmp"
	"context"
	"errors"
	"reflect"
	"slices"
	"time"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/markdown"
	"github.com/klaud-policy/klaud-policy/engine/internal/client/githubapi"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/conversation"
	"github.com/klaud-policy/klaud-policy/engine/internal/observe/change"
	"github.com/klaud-policy/klaud-policy/engine/internal/observe/sweep"
)

type settings struct {
	Pull struct {
		UseCommands []string `json:"use_commands"`
	} `json:"pull"`
	Waivers struct {
		Command string `json:"command"`
	} `json:"waivers"`
	Lifecycle struct {
		Bot string `json:"bot"`
	} `json:"lifecycle"`
	Notify struct {
		Accounts []string `json:"accounts"`
	} `json:"notify"`
}

// State is everything on GitHub that can change while one head is being judged.
type State struct {
	Pull githubapi.Pull
	// Runs are the pull request's sweeps, newest first.
	Runs     []githubapi.Run
	Comments []conversation.Comment

	sweeps   *sweep.Reader
	settings settings
	// tip is the newest commit of the base branch.
	tip  string
	hint int64
	// commands are the comments that waive a rule or name a sweep.
	commands    []conversation.Comment
	hasWorkflow bool

	permissions map[string]conversation.Permission
	// thread is set once Thread has been read, and tried holds by kind the names that LookUp has tried.
	thread *conversation.Thread
	tried  map[string][]string
}

// Read reads the state of a pull request against tip. hint is a run that lists may be late with, or 0.
func Read(ctx context.Context, sweeps *sweep.Reader, pull githubapi.Pull, tip string, hint int64) (*State, error) {
	s := &State{Pull: pull, sweeps: sweeps, tip: tip, hint: hint, permissions: map[string]conversation.Permission{}, tried: map[string][]string{}}
	if err := cmp.Or(sweeps.Policy.Setting("", &s.settings), sweeps.Fetch(ctx, pull.Head.SHA, tip)); err != nil {
		return nil, err
	}
	comments, err := sweeps.GitHub.Comments(ctx, pull.Number)
	if err != nil {
		return nil, err
	}
	commands := append([]string{s.settings.Waivers.Command}, s.settings.Pull.UseCommands...)
	s.Comments = comments
	s.commands = slices.DeleteFunc(slices.Clone(comments), func(comment conversation.Comment) bool {
		return !slices.ContainsFunc(commands, func(command string) bool { return gives(comment, command) })
	})
	s.Runs, err = sweeps.List(ctx, pull, tip, hint)
	if s.hasWorkflow = !errors.Is(err, sweep.ErrNoWorkflow); !s.hasWorkflow {
		return s, nil
	}
	return s, err
}

func gives(comment conversation.Comment, command string) bool {
	return markdown.CommandArguments(comment.Body, command) != nil
}

// IsCurrent reads the state again, and reports whether a verdict on s still holds.
func (s *State) IsCurrent(ctx context.Context) (bool, error) {
	pull, err := s.sweeps.GitHub.Pull(ctx, s.Pull.Number)
	if err != nil {
		return false, err
	}
	now, err := Read(ctx, s.sweeps, pull, s.tip, s.hint)
	if err != nil || !reflect.DeepEqual(s.decisive(), now.decisive()) {
		return false, err
	}
	// Reading the reviews again costs two calls, which a warning is not worth.
	if s.thread == nil || !s.sweeps.Policy.ConversationCanBlock() {
		return true, nil
	}
	if !slices.Equal(s.Comments, now.Comments) {
		return false, nil
	}
	return s.reviewsHold(ctx)
}

// permission asks GitHub once for each account.
func (s *State) permission(ctx context.Context, login string) (conversation.Permission, error) {
	if known, asked := s.permissions[login]; asked {
		return known, nil
	}
	permission, err := s.sweeps.GitHub.Permission(ctx, login)
	if err == nil {
		s.permissions[login] = permission
	}
	return permission, err
}

// decisive leaves out what changes all the time and decides nothing.
func (s *State) decisive() State {
	kept := State{Pull: s.Pull, commands: s.commands, hasWorkflow: s.hasWorkflow}
	kept.Pull.UpdatedAt, kept.Pull.Base.SHA, kept.Pull.InlineComments = time.Time{}, "", 0
	for _, run := range s.Runs {
		if run.Conclusion != "skipped" {
			kept.Runs = append(kept.Runs, githubapi.Run{ID: run.ID, Attempt: run.Attempt, Conclusion: run.Conclusion})
		}
	}
	return kept
}

// Parent reads the pull request that this one is stacked on.
func (s *State) Parent(ctx context.Context, number int) (change.Parent, error) {
	parent, err := s.sweeps.GitHub.Pull(ctx, number)
	if errors.Is(err, githubapi.ErrNotFound) {
		return change.Parent{}, nil
	}
	return change.Parent{Open: parent.Open, Fork: parent.FromFork(), OtherBase: parent.Base.Branch != s.Pull.Base.Branch, Head: parent.Head.SHA}, err
}

// validHeads returns the head, then the earlier heads whose sweeps and waivers count for it.
func (s *State) validHeads(ctx context.Context) ([]string, error) {
	if len(s.Runs)+len(s.commands) == 0 {
		return []string{s.Pull.Head.SHA}, nil
	}
	return s.sweeps.ValidHeads(ctx, s.tip, s.Pull.Head.SHA)
}
