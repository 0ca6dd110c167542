package pullstate

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/markdown"
	"github.com/klaud-policy/klaud-policy/engine/internal/client/githubapi"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/conversation"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/results"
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
		Bot           string `json:"bot"`
		SweepWorkflow string `json:"sweep_workflow"`
	} `json:"lifecycle"`
	Labels struct {
		Primary []string `json:"primary"`
	} `json:"labels"`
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
	tip string
	// idleHead is a commit whose newly started sweep will measure nothing, or "".
	idleHead string
	// commands are the comments that waive a rule or name a sweep.
	commands    []conversation.Comment
	hasWorkflow bool

	permissions map[string]conversation.Permission
	// measured holds the results that have been read, by run.
	measured map[int64]results.Set
	// thread is set once Thread has been read, and tried holds by kind the names that LookUp has tried.
	thread *conversation.Thread
	tried  map[string][]string
}

// Read reads the state of a subject's pull request against tip.
func Read(ctx context.Context, sweeps *sweep.Reader, pull githubapi.Pull, tip string, subject Subject) (*State, error) {
	s, err := readComments(ctx, sweeps, pull, tip)
	if err != nil {
		return nil, err
	}
	s.idleHead = s.idleHeadOf(subject.Push)
	var hint sweep.Hint
	if subject.Run != nil {
		hint = sweep.Hint{ID: subject.Run.ID, Attempt: subject.Run.Attempt}
	}
	return s, s.setRuns(sweeps.List(ctx, pull, tip, hint))
}

// ReadForWaivers is Read for a caller that judges neither sweeps nor the conversation. Only a waiver needs the runs then.
func ReadForWaivers(ctx context.Context, sweeps *sweep.Reader, pull githubapi.Pull, tip string) (*State, error) {
	s, err := readComments(ctx, sweeps, pull, tip)
	if err != nil || len(s.waiverComments()) == 0 {
		return s, err
	}
	return s, s.setRuns(sweeps.List(ctx, pull, tip, sweep.Hint{}))
}

func readComments(ctx context.Context, sweeps *sweep.Reader, pull githubapi.Pull, tip string) (*State, error) {
	s := &State{
		Pull: pull, sweeps: sweeps, tip: tip,
		permissions: map[string]conversation.Permission{}, measured: map[int64]results.Set{}, tried: map[string][]string{},
	}
	if err := cmp.Or(sweeps.Policy.Setting("", &s.settings), sweeps.Fetch(ctx, pull.Head.SHA, tip)); err != nil {
		return nil, err
	}
	comments, err := sweeps.GitHub.Comments(ctx, pull.Number)
	s.setComments(comments)
	return s, err
}

func (s *State) setComments(comments []conversation.Comment) {
	commands := append([]string{s.settings.Waivers.Command}, s.settings.Pull.UseCommands...)
	s.Comments = comments
	s.commands = slices.DeleteFunc(slices.Clone(comments), func(comment conversation.Comment) bool {
		return !slices.ContainsFunc(commands, func(command string) bool { return gives(comment, command) })
	})
}

func (s *State) setRuns(runs []githubapi.Run, unread error) error {
	if s.Runs, s.hasWorkflow = runs, !errors.Is(unread, sweep.ErrNoWorkflow); !s.hasWorkflow {
		return nil
	}
	return unread
}

func gives(comment conversation.Comment, command string) bool {
	return markdown.CommandArguments(comment.Body, command) != nil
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
