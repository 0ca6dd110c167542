package engine

import (
	"context"
	"errors"
	"fmt"
	"os"

	"github.com/klaud-policy/klaud-policy/engine/internal/client/dashboard"
	"github.com/klaud-policy/klaud-policy/engine/internal/client/githubapi"
	"github.com/klaud-policy/klaud-policy/engine/internal/client/gitrepo"
	"github.com/klaud-policy/klaud-policy/engine/internal/client/httpretry"
	"github.com/klaud-policy/klaud-policy/engine/internal/observe"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
	"github.com/klaud-policy/klaud-policy/engine/internal/site"
)

// liveSite is a repository on GitHub, under the policy of its default branch.
type liveSite struct {
	*site.Site
	defaultBranch string
}

// openSite connects to the repository that the workspace is a clone of. Close its Repo when done.
func (w Workspace) openSite(ctx context.Context, github GitHub) (_ liveSite, err error) {
	c := site.Connection{Policy: policy.Builtin(), Clock: httpretry.SystemClock{}}
	if c.Repo, err = gitrepo.Open(ctx, w.dir()); errors.Is(err, gitrepo.ErrNotRepository) {
		return liveSite{}, usagef("%w; run this in a clone, or name one with --repo", err)
	} else if err != nil {
		return liveSite{}, err
	}
	if c.GitHub, c.Remote, err = github.connect(ctx, c.Repo); err != nil {
		return liveSite{}, err
	}
	live, err := w.underOwnPolicy(ctx, c)
	if err != nil {
		c.Repo.Close()
	}
	return live, err
}

// underOwnPolicy reads the overlay from GitHub's default branch, never from what is checked out.
func (w Workspace) underOwnPolicy(ctx context.Context, c site.Connection) (live liveSite, err error) {
	board := dashboard.Config{}.WithEnv(os.Getenv)
	if live.Site, err = site.Open(c, board); err != nil {
		return live, err
	}
	if live.defaultBranch, err = live.Hub.DefaultBranch(ctx); err != nil {
		return live, err
	}
	tip, err := live.Tip(ctx, live.defaultBranch)
	if err != nil {
		return live, err
	}
	if tip == nil {
		return live, fmt.Errorf("%w: the repository has no branch %s", githubapi.ErrUnobserved, live.defaultBranch)
	}
	if c.Policy, err = w.policyOf(c.Repo.Tree(tip.ID)); err != nil {
		return live, err
	}
	live.Site, err = site.Open(c, board)
	return live, err
}

// writerIf returns the means to write, or nil for a dry run.
func (s liveSite) writerIf(apply bool) (writer *site.Writer, err error) {
	if apply {
		writer, err = s.Writable()
	}
	return writer, err
}

// observePull takes the whole snapshot of a pull request, and returns the policy that is in force for it.
func (w Workspace) observePull(ctx context.Context, github GitHub, number int) (*observe.Observation, *policy.Policy, error) {
	if number <= 0 {
		return nil, nil, usagef("--pr needs the number of a pull request")
	}
	s, err := w.openSite(ctx, github)
	if err != nil {
		return nil, nil, err
	}
	defer s.Repo.Close()
	seen, err := observe.New(s.Site).Observe(ctx, number)
	return seen, s.Policy, err
}
