package engine

import (
	"context"
	"os"

	"github.com/klaud-policy/klaud-policy/engine/internal/client"
	"github.com/klaud-policy/klaud-policy/engine/internal/client/githubapi"
	"github.com/klaud-policy/klaud-policy/engine/internal/client/gitrepo"
	"github.com/klaud-policy/klaud-policy/engine/internal/client/httpretry"
)

// GitHub says how to reach a repository on GitHub. What is left empty comes from the environment.
type GitHub struct {
	// Repository is OWNER/NAME; by default GITHUB_REPOSITORY, or else the one in origin's URL.
	Repository string
	// APIURL is the root of the REST API; by default GITHUB_API_URL, or else github.com's.
	APIURL string
	// Token is by default GITHUB_TOKEN, or else GH_TOKEN.
	Token string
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
