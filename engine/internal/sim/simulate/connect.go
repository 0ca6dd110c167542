package simulate

import (
	"context"
	"fmt"
	"strings"

	"github.com/klaud-policy/klaud-policy/engine/internal/client"
	"github.com/klaud-policy/klaud-policy/engine/internal/client/githubapi"
	"github.com/klaud-policy/klaud-policy/engine/internal/client/gitrepo"
	"github.com/klaud-policy/klaud-policy/engine/internal/flow/bot"
)

// connect returns the options of an engine that keeps its objects in a repository.
func (s *site) connect(repo *gitrepo.Repo) (options bot.Options, err error) {
	options = bot.Options{Policy: s.policy, GitHub: s.api, Dashboard: s.published, Registry: s.registry.Config()}
	options.Connection = &client.Connection{Repo: repo, Remote: gitrepo.Remote{URL: s.github.Dir()}, Clock: s.github}
	if options.Connection.GitHub, err = githubapi.NewReader(s.api); err != nil {
		return options, err
	}
	options.Writer, err = options.Connection.Writer(s.api)
	return options, err
}

// newBot returns an engine that keeps its objects in GitHub's own repository.
func (s *site) newBot() (*bot.Bot, error) {
	options, err := s.connect(s.origin)
	if err != nil {
		return nil, err
	}
	options.Writer.Push = s.moveBranch
	return bot.New(options)
}

// moveBranch is the push of an engine that keeps its objects in GitHub's own repository. It makes
// the same compare-and-swap with one process, where `git push` starts seven.
func (s *site) moveBranch(ctx context.Context, branch, commit, expected string) error {
	args := []string{"update-ref", "refs/heads/" + branch, commit, expected}
	if commit == "" {
		args = []string{"update-ref", "-d", "refs/heads/" + branch, expected}
	}
	_, err := s.origin.Git(ctx, args...)
	if err != nil && strings.Contains(err.Error(), "cannot lock ref") {
		return fmt.Errorf("%s: %w", branch, gitrepo.ErrLeaseLost)
	}
	return err
}
