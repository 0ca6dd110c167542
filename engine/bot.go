package engine

import (
	"context"
	"errors"
	"os"

	"github.com/klaud-policy/klaud-policy/engine/internal/client/dashboard"
	"github.com/klaud-policy/klaud-policy/engine/internal/client/gitrepo"
	"github.com/klaud-policy/klaud-policy/engine/internal/client/registry"
	"github.com/klaud-policy/klaud-policy/engine/internal/flow/bot"
	"github.com/klaud-policy/klaud-policy/engine/internal/observe"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
)

// liveBot is the bot in a repository on GitHub, under the policy of its default branch.
type liveBot struct {
	*bot.Bot
	defaultBranch string
}

func (b liveBot) close() { b.Observer.Repo.Close() }

// openBot connects to the repository that the workspace is a clone of. It can write only with apply.
// The overlay comes from GitHub's default branch, never from what is checked out.
func (w Workspace) openBot(ctx context.Context, github GitHub, apply bool) (live liveBot, err error) {
	options := bot.Options{Dashboard: dashboard.Config{}.WithEnv(os.Getenv), Registry: registry.Config{}.WithEnv(os.Getenv)}
	options.Connection, options.GitHub, err = github.connect(ctx, w.dir())
	if errors.Is(err, gitrepo.ErrNotRepository) {
		return live, usagef("%w; run this in a clone, or name one with --repo", err)
	} else if err != nil {
		return live, err
	}
	c := options.Connection
	defer func() {
		if err != nil {
			c.Repo.Close()
		}
	}()
	var tip string
	if live.defaultBranch, tip, err = c.DefaultTip(ctx); err != nil {
		return live, err
	}
	if options.Policy, err = w.policyOf(c.Repo.Tree(tip)); err != nil {
		return live, err
	}
	if err = options.UseTokens(ctx, github.tokens()); err == nil && apply {
		err = options.AllowWrites()
	}
	if err != nil {
		return live, err
	}
	live.Bot, err = bot.New(options)
	return live, err
}

// observePull takes the whole snapshot of a pull request, and returns the policy that is in force for it.
func (w Workspace) observePull(ctx context.Context, github GitHub, number int) (*observe.Observation, *policy.Policy, error) {
	if number <= 0 {
		return nil, nil, usagef("--pr needs the number of a pull request")
	}
	b, err := w.openBot(ctx, github, false)
	if err != nil {
		return nil, nil, err
	}
	defer b.close()
	seen, err := b.Observer.Observe(ctx, number)
	return seen, b.Observer.Policy, err
}
