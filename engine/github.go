package engine

import (
	"cmp"
	"context"
	"os"
	"strings"

	"github.com/klaud-policy/klaud-policy/engine/internal/client"
	"github.com/klaud-policy/klaud-policy/engine/internal/client/githubapi"
	"github.com/klaud-policy/klaud-policy/engine/internal/client/gitrepo"
	"github.com/klaud-policy/klaud-policy/engine/internal/client/httpretry"
	"github.com/klaud-policy/klaud-policy/engine/internal/flow/bot"
)

// GitHub says how to reach a repository on GitHub. What is left empty comes from the environment.
type GitHub struct {
	// Repository is OWNER/NAME; by default GITHUB_REPOSITORY, or else the one in origin's URL.
	Repository string
	// APIURL is the root of the REST API; by default GITHUB_API_URL, or else github.com's.
	APIURL string
	// Token is by default GITHUB_TOKEN, or else GH_TOKEN.
	// Where the two differ, the lifecycle's commands take the one that is the bot's.
	Token string
	// StatusToken is the workflow's own token, with which the lifecycle sets status labels so that they
	// start no workflow. It is by default KLAUD_STATUS_TOKEN, or else whichever of GITHUB_TOKEN and
	// GH_TOKEN is the workflow's. Without one, Token sets them.
	StatusToken string
}

// connect opens the clone in dir, whose origin is where commits come from. Close its Repo when done.
func (g GitHub) connect(ctx context.Context, dir string) (*client.Connection, githubapi.Config, error) {
	config := githubapi.Config{Repository: g.Repository, APIURL: g.APIURL, Token: g.Token}.WithEnv(os.Getenv)
	repo, err := gitrepo.Open(ctx, dir)
	if err != nil {
		return nil, config, err
	}
	origin, err := repo.Git(ctx, "remote", "get-url", "origin")
	if err != nil {
		return nil, config, usagef("%s has no remote called origin to fetch pull requests from", repo.Root)
	}
	if config.Repository == "" {
		config.Repository = githubapi.RepositoryOf(origin)
	}
	if err := config.Validate(); err != nil {
		return nil, config, usagef("%w", err)
	}
	c := &client.Connection{Repo: repo, Remote: gitrepo.Remote{URL: origin}, Clock: httpretry.SystemClock{}}
	if config.Serves(origin) {
		c.Remote.Token = config.Token
	}
	c.GitHub, err = githubapi.NewReader(config)
	return c, config, err
}

// tokens lists the lifecycle's tokens besides the one that connect takes.
func (g GitHub) tokens() bot.Tokens {
	tokens := bot.Tokens{Status: strings.TrimSpace(cmp.Or(g.StatusToken, os.Getenv("KLAUD_STATUS_TOKEN")))}
	if g.Token == "" {
		tokens.Second = strings.TrimSpace(os.Getenv("GH_TOKEN"))
	}
	return tokens
}
