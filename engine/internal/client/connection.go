// Package client joins the GitHub and git clients of one repository.
package client

import (
	"context"
	"fmt"
	"regexp"
	"slices"

	"github.com/klaud-policy/klaud-policy/engine/internal/client/githubapi"
	"github.com/klaud-policy/klaud-policy/engine/internal/client/gitrepo"
	"github.com/klaud-policy/klaud-policy/engine/internal/client/httpretry"
)

var commitID = regexp.MustCompile(`^[0-9a-f]{40}([0-9a-f]{24})?$`)

// notOnRemote matches git's refusal of a commit, in versions 2 and 0 of its protocol.
const notOnRemote = `(?:not our ref|unadvertised object) ([0-9a-f]{12})`

// IsCommitID reports whether text is the full id of a commit, and so is safe among git's arguments.
func IsCommitID(text string) bool { return commitID.MatchString(text) }

// Connection reads one repository. It cannot change anything on GitHub; that takes a [Writer].
type Connection struct {
	GitHub *githubapi.Reader
	// Repo receives the objects that are fetched from Remote. Its refs and working tree are never touched.
	Repo   *gitrepo.Repo
	Remote gitrepo.Remote
	Clock  httpretry.Clock
	// AroundFetch, if it is not nil, makes each fetch by calling its argument. Tests use it to fail one.
	AroundFetch func(fetch func() error) error
}

// Fetch makes sure that commits and their history are in the local repository.
func (c *Connection) Fetch(ctx context.Context, commits ...string) error {
	var missing []string
	for _, commit := range commits {
		if !IsCommitID(commit) {
			return fmt.Errorf("%w: GitHub gave %q as a commit id", githubapi.ErrUnobserved, commit)
		}
		if _, err := c.Repo.Resolve(commit); (err != nil || c.Repo.Shallow()) && !slices.Contains(missing, commit) {
			missing = append(missing, commit)
		}
	}
	if len(missing) == 0 {
		return nil
	}
	around := c.AroundFetch
	if around == nil {
		around = func(fetch func() error) error { return fetch() }
	}
	err := around(func() error { return c.Repo.Fetch(ctx, c.Remote, missing...) })
	if err == nil {
		return nil
	}
	if refused := regexp.MustCompile(notOnRemote).FindStringSubmatch(err.Error()); refused != nil {
		return fmt.Errorf("%w: GitHub names the commit %s, but this clone's origin does not have it; "+
			"run the command in a clone of the repository that the API serves, which is $SIM_REMOTE under simulate --serve",
			githubapi.ErrUnobserved, refused[1])
	}
	return fmt.Errorf("%w: %w", githubapi.ErrUnobserved, err)
}

// Tip fetches a branch and returns its newest commit, or nil when there is no such branch.
func (c *Connection) Tip(ctx context.Context, branch string) (*gitrepo.Commit, error) {
	sha, err := c.GitHub.BranchTip(ctx, branch)
	if err != nil || sha == "" {
		return nil, err
	}
	if err := c.Fetch(ctx, sha); err != nil {
		return nil, err
	}
	commit, err := c.Repo.ReadCommit(sha)
	return &commit, err
}

// DefaultTip fetches the default branch, and returns its name and its newest commit.
func (c *Connection) DefaultTip(ctx context.Context) (branch, commit string, err error) {
	if branch, err = c.GitHub.DefaultBranch(ctx); err != nil {
		return "", "", err
	}
	tip, err := c.Tip(ctx, branch)
	if err == nil && tip == nil {
		err = fmt.Errorf("%w: the repository has no branch %s", githubapi.ErrUnobserved, branch)
	}
	if err != nil {
		return "", "", err
	}
	return branch, tip.ID, nil
}

// Commit stores a commit in the local repository, under an account's name and at the present time.
func (c *Connection) Commit(ctx context.Context, login string, commit gitrepo.NewCommit) (string, error) {
	commit.Author = fmt.Sprintf("%s <%s@users.noreply.github.com>", login, login)
	commit.Time = c.Clock.Now()
	return c.Repo.CreateCommit(ctx, commit)
}

// Writer is a connection that can change the repository.
type Writer struct {
	*Connection
	API *githubapi.Writer
	// Workflow writes with the workflow's own token, whose writes start no workflow. It may be nil.
	Workflow *githubapi.Writer
	// Push moves a branch to commit if it is at expected, as [gitrepo.Repo.Push] does a ref.
	Push func(ctx context.Context, branch, commit, expected string) error
}

// Writer returns the connection with the means to write, as the account of config's token.
func (c *Connection) Writer(config githubapi.Config) (*Writer, error) {
	api, err := githubapi.NewWriter(config)
	if err != nil {
		return nil, err
	}
	return &Writer{Connection: c, API: api, Push: func(ctx context.Context, branch, commit, expected string) error {
		return c.Repo.Push(ctx, c.Remote, "refs/heads/"+branch, commit, expected)
	}}, nil
}
