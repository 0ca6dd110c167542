package pullcheck

import (
	"context"
	"slices"
	"strconv"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/markdown"
	"github.com/klaud-policy/klaud-policy/engine/internal/flow/check"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/conversation"
)

// situation is the CUE definition #PullInput, which documents its fields.
type situation struct {
	Base        string        `json:"base"`
	Conflicts   []string      `json:"conflicts"`
	NeedsSweep  bool          `json:"needs_sweep"`
	HasWorkflow bool          `json:"has_workflow"`
	Sweeps      []listedSweep `json:"sweeps"`
	Uses        []use         `json:"uses"`
	Judged      []judgedSweep `json:"judged"`
}

type listedSweep struct {
	ID         int64  `json:"id"`
	Head       string `json:"head"`
	Current    bool   `json:"current"`
	Live       bool   `json:"live"`
	Conclusion string `json:"conclusion"`
}

type use struct {
	Run        int64                   `json:"run"`
	By         string                  `json:"by"`
	Permission conversation.Permission `json:"permission"`
}

type judgedSweep struct {
	ID         int64  `json:"id"`
	Conclusion string `json:"conclusion"`
	Baseline   string `json:"baseline"`
	Errors     int    `json:"errors"`
}

func (r review) situation(ctx context.Context, checked check.Outcome) (situation, error) {
	s := situation{Base: r.pull.Base.Branch, HasWorkflow: r.hasWorkflow, Sweeps: []listedSweep{}, Judged: []judgedSweep{}}
	for _, run := range r.sweeps() {
		s.Sweeps = append(s.Sweeps, listedSweep{run.ID, run.Head.SHA, slices.Contains(r.heads, run.Head.SHA), run.Live(), run.Conclusion})
	}
	merge, err := r.Repo.MergeTree(ctx, r.pull.Head.SHA, r.tip)
	if err != nil {
		return s, err
	}
	s.Conflicts, s.NeedsSweep = append([]string{}, merge.Conflicts...), len(checked.Selected()) > 0
	s.Uses, err = r.uses(ctx)
	return s, err
}

func (r review) uses(ctx context.Context) ([]use, error) {
	uses := []use{}
	permissions := map[string]conversation.Permission{}
	for _, comment := range r.commands {
		for _, run := range namedRuns(comment, r.settings.Pull.UseCommands) {
			if _, known := permissions[comment.Author]; !known {
				permission, err := r.GitHub.Permission(ctx, comment.Author)
				if err != nil {
					return nil, err
				}
				permissions[comment.Author] = permission
			}
			uses = append(uses, use{run, comment.Author, permissions[comment.Author]})
		}
	}
	return uses, nil
}

func namedRuns(comment conversation.Comment, commands []string) []int64 {
	var runs []int64
	for _, command := range commands {
		for _, words := range markdown.CommandArguments(comment.Body, command) {
			if len(words) != 1 {
				continue
			}
			if run, err := strconv.ParseInt(words[0], 10, 64); err == nil {
				runs = append(runs, run)
			}
		}
	}
	return runs
}

func gives(comment conversation.Comment, command string) bool {
	return markdown.CommandArguments(comment.Body, command) != nil
}
