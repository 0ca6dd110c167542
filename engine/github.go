package engine

import (
	"context"
	"os"

	"github.com/klaud-policy/klaud-policy/engine/internal/client/githubapi"
	"github.com/klaud-policy/klaud-policy/engine/internal/client/gitrepo"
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

// connect returns the settings for the API, and the remote that commits come from: origin.
func (g GitHub) connect(ctx context.Context, repo *gitrepo.Repo) (githubapi.Config, gitrepo.Remote, error) {
	config := githubapi.Config{Repository: g.Repository, APIURL: g.APIURL, Token: g.Token}.WithEnv(os.Getenv)
	origin, err := repo.Git(ctx, "remote", "get-url", "origin")
	if err != nil {
		return config, gitrepo.Remote{}, usagef("%s has no remote called origin to fetch pull requests from", repo.Root)
	}
	if config.Repository == "" {
		config.Repository = githubapi.RepositoryOf(origin)
	}
	if err := config.Validate(); err != nil {
		return config, gitrepo.Remote{}, usagef("%w", err)
	}
	remote := gitrepo.Remote{URL: origin}
	if config.Serves(origin) {
		remote.Token = config.Token
	}
	return config, remote, nil
}
