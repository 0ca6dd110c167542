package engine

import (
	"context"
	"fmt"
	"io"

	"github.com/klaud-policy/klaud-policy/engine/internal/client/gitrepo"
	"github.com/klaud-policy/klaud-policy/engine/internal/flow/fix"
	"github.com/klaud-policy/klaud-policy/engine/internal/render"
	"github.com/klaud-policy/klaud-policy/internal/inert"
)

// FixOptions are the options of Fix.
type FixOptions struct {
	Workspace
	// Base is the branch that the change is for; by default origin's default branch.
	Base string
	// PR is the pull request's number, for its link. Event is a webhook payload that supplies it.
	PR    int
	Event string
}

// Fix applies the mechanical fixes to the working tree. It uses no network.
func Fix(ctx context.Context, options FixOptions) (Result, error) {
	if options.PR < 0 {
		return nil, usagef("--pr takes a pull request's number")
	}
	repo, err := gitrepo.Open(ctx, options.dir())
	if err != nil {
		return nil, err
	}
	defer repo.Close()

	commits, err := localChange(ctx, repo, options.Base, "HEAD", options.Event)
	if err != nil {
		return nil, err
	}
	if options.PR == 0 && commits.Pull != nil {
		options.PR = commits.Pull.Number
	}
	p, err := options.policyOf(repo.Tree(commits.Base))
	if err != nil {
		return nil, err
	}
	fixed, err := fix.Apply(ctx, repo, commits.Base, options.PR, p)
	if err != nil {
		return nil, err
	}
	return result{value: map[string][]fix.File{"files": fixed}, text: func(w io.Writer, style render.Style) error {
		lines := []string{}
		for _, file := range fixed {
			for _, note := range file.Notes {
				lines = append(lines, file.Path+": "+note.In(style.Lang))
			}
		}
		if len(lines) == 0 {
			lines = append(lines, p.Text("fix.nothing", nil).In(style.Lang))
		}
		for _, line := range lines {
			if _, err := fmt.Fprintln(w, inert.Terminal(line)); err != nil {
				return err
			}
		}
		return nil
	}}, nil
}
