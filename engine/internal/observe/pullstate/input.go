package pullstate

import (
	"context"
	"slices"
	"strconv"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/markdown"
	"github.com/klaud-policy/klaud-policy/engine/internal/client/githubapi"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/conversation"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/pullinput"
)

// Input returns what the rules about a live pull request read, before any sweep has been compared.
func (s *State) Input(ctx context.Context, needsSweep bool) (pullinput.Input, error) {
	in := pullinput.Input{Base: s.Pull.Base.Branch, NeedsSweep: needsSweep, HasWorkflow: s.hasWorkflow}
	sweeps, err := s.listSweeps(ctx)
	if err != nil {
		return in, err
	}
	in.Sweeps = slices.DeleteFunc(sweeps, func(one pullinput.Sweep) bool {
		return slices.ContainsFunc(s.Runs, func(run githubapi.Run) bool { return run.ID == one.ID && s.willBeIdle(run) })
	})
	merge, err := s.sweeps.Index.Merge(ctx, s.Pull.Head.SHA, s.tip)
	if err != nil {
		return in, err
	}
	in.Conflicts = merge.Conflicts
	in.Uses, err = s.uses(ctx)
	return in, err
}

func (s *State) listSweeps(ctx context.Context) (sweeps []pullinput.Sweep, _ error) {
	heads, err := s.validHeads(ctx)
	if err != nil {
		return nil, err
	}
	for _, run := range s.Runs {
		if run.Conclusion != "skipped" {
			sweeps = append(sweeps, pullinput.Sweep{
				ID: run.ID, Head: run.Head.SHA, Current: slices.Contains(heads, run.Head.SHA), Live: run.Live(), Conclusion: run.Conclusion,
			})
		}
	}
	return sweeps, nil
}

func (s *State) uses(ctx context.Context) ([]pullinput.Use, error) {
	var uses []pullinput.Use
	for _, comment := range s.commands {
		for _, run := range namedRuns(comment, s.settings.Pull.UseCommands) {
			permission, err := s.permission(ctx, comment.Author)
			if err != nil {
				return nil, err
			}
			uses = append(uses, pullinput.Use{Run: run, By: comment.Author, Permission: permission})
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
