package engine

import (
	"context"
	"os"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/tree"
	"github.com/klaud-policy/klaud-policy/engine/internal/client/githubapi"
	"github.com/klaud-policy/klaud-policy/engine/internal/client/gitrepo"
	"github.com/klaud-policy/klaud-policy/engine/internal/tools/setup"
)

// DoctorOptions are the options of Doctor.
type DoctorOptions struct {
	Workspace
	GitHub
	// Offline leaves GitHub alone even if there is a token.
	Offline bool
}

// Doctor finds what would keep klaud-policy from working in a repository. It reads the working tree,
// and GitHub if there is a token. It writes nothing.
func Doctor(ctx context.Context, options DoctorOptions) (Report, error) {
	options.Workspace = options.aboveProject()
	p, err := options.localPolicy()
	if err != nil {
		return Report{}, err
	}
	github, err := options.askGitHub(ctx)
	if err != nil {
		return Report{}, err
	}
	findings, err := setup.Doctor(ctx, tree.Dir(options.root()), p, github)
	if err != nil {
		return Report{}, err
	}
	return newReport(findings, p), nil
}

func (o DoctorOptions) askGitHub(ctx context.Context) (setup.GitHub, error) {
	config := githubapi.Config{Repository: o.Repository, APIURL: o.APIURL, Token: o.Token}.WithEnv(os.Getenv)
	switch {
	case o.Offline:
		return setup.GitHub{Skipped: setup.Offline}, nil
	case config.Token == "":
		return setup.GitHub{Skipped: setup.NoToken}, nil
	case config.Repository == "":
		if config.Repository = originName(ctx, o.root()); config.Repository == "" {
			return setup.GitHub{Skipped: setup.NoRepository}, nil
		}
	}
	api, err := githubapi.NewReader(config)
	if err != nil {
		return setup.GitHub{}, usageError{err}
	}
	return setup.AskGitHub(ctx, api), ctx.Err()
}

// originName returns the OWNER/NAME of a clone's origin, or "" if there is none.
func originName(ctx context.Context, dir string) string {
	repo, err := gitrepo.Open(ctx, dir)
	if err != nil {
		return ""
	}
	defer repo.Close()
	origin, _ := repo.Git(ctx, "remote", "get-url", "origin") // It is empty without an origin.
	return githubapi.RepositoryOf(origin)
}
