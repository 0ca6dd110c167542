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
func (w *world) connect(repo *gitrepo.Repo) (options bot.Options, err error) {
	options = bot.Options{Policy: w.Policy, GitHub: w.api, Dashboard: w.published, Registry: w.registry.Config()}
	options.Connection = &client.Connection{Repo: repo, Remote: gitrepo.Remote{URL: w.github.Dir()}, Clock: w.github}
	if options.Connection.GitHub, err = githubapi.NewReader(w.api); err != nil {
		return options, err
	}
	options.Writer, err = options.Connection.Writer(w.api)
	return options, err
}

// moveBranch is the push of an engine that keeps its objects in GitHub's own repository. It makes
// the same compare-and-swap with one process, where `git push` starts seven.
func (w *world) moveBranch(ctx context.Context, branch, commit, expected string) error {
	args := []string{"update-ref", "refs/heads/" + branch, commit, expected}
	if commit == "" {
		args = []string{"update-ref", "-d", "refs/heads/" + branch, expected}
	}
	_, err := w.origin.Git(ctx, args...)
	if err != nil && strings.Contains(err.Error(), "cannot lock ref") {
		return fmt.Errorf("%s: %w", branch, gitrepo.ErrLeaseLost)
	}
	return err
}
