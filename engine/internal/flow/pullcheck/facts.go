package pullcheck

import (
	"context"
	"errors"
	"reflect"
	"slices"
	"time"

	"github.com/klaud-policy/klaud-policy/engine/internal/client/githubapi"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/conversation"
	"github.com/klaud-policy/klaud-policy/engine/internal/observe/sweep"
)

// settings is the part of the policy's settings that gathering needs.
type settings struct {
	Lifecycle struct {
		Bot           string `json:"bot"`
		SweepWorkflow string `json:"sweep_workflow"`
	} `json:"lifecycle"`
	Pull struct {
		UseCommands []string `json:"use_commands"`
	} `json:"pull"`
	Waivers struct {
		Command string `json:"command"`
	} `json:"waivers"`
}

// facts is everything on GitHub that can change while one head is being judged.
type facts struct {
	pull githubapi.Pull
	// commands are the comments that waive a rule or name a sweep.
	commands []conversation.Comment
	// runs are those of the sweep workflow, newest first.
	runs        []githubapi.Run
	hasWorkflow bool
}

// gather reads the facts of a pull request. hint is a run that lists may be late with, or 0.
func (c Checker) gather(ctx context.Context, pull githubapi.Pull, s settings, hint int64) (facts, error) {
	comments, err := c.GitHub.Comments(ctx, pull.Number)
	if err != nil {
		return facts{}, err
	}
	commands := append([]string{s.Waivers.Command}, s.Pull.UseCommands...)
	f := facts{pull: pull, commands: slices.DeleteFunc(comments, func(comment conversation.Comment) bool {
		return !slices.ContainsFunc(commands, func(command string) bool { return gives(comment, command) })
	})}
	f.runs, err = sweep.List(ctx, c.GitHub, pull, s.Lifecycle.SweepWorkflow)
	if errors.Is(err, githubapi.ErrNotFound) {
		return f, nil
	}
	if f.hasWorkflow = true; err == nil {
		f.runs, err = c.catchUp(ctx, f, s, hint)
	}
	return f, err
}

// catchUp reads by id the runs that a lagging list would get wrong. A status left pending by a
// sweep that has ended would stay so, for no further event is coming.
func (c Checker) catchUp(ctx context.Context, f facts, s settings, hint int64) ([]githubapi.Run, error) {
	var runs []githubapi.Run
	var doubtful []int64
	if hint != 0 {
		doubtful = append(doubtful, hint)
	}
	for _, run := range f.runs {
		switch {
		case run.ID == hint:
		case run.Live():
			doubtful = append(doubtful, run.ID)
		default:
			runs = append(runs, run)
		}
	}
	for _, id := range doubtful {
		run, err := c.GitHub.Run(ctx, id)
		if err != nil {
			return nil, err
		}
		if run.Workflow == s.Lifecycle.SweepWorkflow && sweep.StartedBy(f.pull, run) {
			runs = append(runs, run)
		}
	}
	slices.SortFunc(runs, sweep.NewestFirst)
	return runs, nil
}

// same reports whether a verdict on f holds for other as well.
func (f facts) same(other facts) bool { return reflect.DeepEqual(f.essence(), other.essence()) }

// essence leaves out what changes all the time and decides nothing.
func (f facts) essence() facts {
	f.pull.UpdatedAt, f.pull.Base.SHA = time.Time{}, ""
	var runs []githubapi.Run
	for _, run := range f.sweeps() {
		runs = append(runs, githubapi.Run{ID: run.ID, Attempt: run.Attempt, Conclusion: run.Conclusion})
	}
	f.runs = runs
	return f
}

func (f facts) sweeps() []githubapi.Run {
	return slices.DeleteFunc(slices.Clone(f.runs), func(run githubapi.Run) bool { return run.Conclusion == "skipped" })
}
