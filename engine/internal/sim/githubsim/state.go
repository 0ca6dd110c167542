package githubsim

import (
	"slices"
	"strings"

	"github.com/klaud-policy/klaud-policy/engine/internal/client/githubapi"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/conversation"
)

// State is everything that clients can have changed, as plain values to print or compare.
type State struct {
	// Branches gives each branch's SHA.
	Branches map[string]string
	Pulls    []PullState
	Runs     []RunState
	// Statuses gives each commit's, oldest first.
	Statuses map[string][]githubapi.Status
}

// PullState is a pull request with its history.
type PullState struct {
	githubapi.Pull

	// Tree is the head's. Unlike a SHA it does not depend on when commits were made.
	Tree string
	// Subjects are the commits' first lines, oldest first.
	Subjects []string
	Comments []conversation.Comment
	Events   []githubapi.Event
}

// RunState is a run with its attempts.
type RunState struct {
	ID       int64
	Workflow string
	Title    string
	// SHA is the commit that it measures.
	SHA string
	// Benchmarks is whether it takes GPUs, as opposed to being skipped or only validating.
	Benchmarks bool
	// Conclusions has one for each attempt, and "" for a live one.
	Conclusions []string
}

// State returns the state now.
func (s *Server) State() State {
	defer s.lock()()
	state := State{Branches: map[string]string{}, Statuses: map[string][]githubapi.Status{}}
	for ref, sha := range s.refs {
		if branch, isBranch := strings.CutPrefix(ref, "refs/heads/"); isBranch {
			state.Branches[branch] = sha
		}
	}
	for sha, statuses := range s.statuses {
		state.Statuses[sha] = slices.Clone(statuses)
	}
	for _, p := range s.pulls {
		state.Pulls = append(state.Pulls, s.pullState(p))
	}
	for _, r := range s.runs {
		described := RunState{ID: r.spec.RunID, Workflow: r.spec.Workflow, Title: r.title, SHA: r.spec.SHA, Benchmarks: r.fixed == nil}
		for _, a := range r.attempts {
			_, conclusion := a.status(s.now)
			described.Conclusions = append(described.Conclusions, conclusion)
		}
		state.Runs = append(state.Runs, described)
	}
	return state
}

func (s *Server) pullState(p *pull) PullState {
	state := PullState{Pull: p.Pull, Comments: slices.Clone(p.comments), Events: slices.Clone(p.events)}
	state.Labels = slices.Clone(p.Labels)
	for _, c := range s.commits(p) {
		subject, _, _ := strings.Cut(c.message, "\n")
		state.Subjects, state.Tree = append(state.Subjects, subject), c.tree
	}
	return state
}

// ReadFile returns a file's content at a branch or a SHA.
func (s *Server) ReadFile(revision, name string) (string, error) {
	return s.git.run("", "cat-file", "blob", "--end-of-options", revision+":"+name)
}
