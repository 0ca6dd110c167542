// Package site gathers what the lifecycle reads one repository through: GitHub, git, the dashboard and the policy.
package site

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/klaud-policy/klaud-policy/engine/internal/client/dashboard"
	"github.com/klaud-policy/klaud-policy/engine/internal/client/githubapi"
	"github.com/klaud-policy/klaud-policy/engine/internal/client/gitrepo"
	"github.com/klaud-policy/klaud-policy/engine/internal/client/httpretry"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/results"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
	"github.com/klaud-policy/klaud-policy/engine/internal/project/family"
	"github.com/klaud-policy/klaud-policy/engine/internal/render/pulltext"
)

// Site is one repository. It can only read; writing takes a [Writer]. It is not safe for concurrent use.
type Site struct {
	Connection
	Hub       *githubapi.Reader
	Dashboard *dashboard.Client
	Settings  Settings
	Names     results.Names
	Prose     *pulltext.Writer
	Index     *family.Index
}

// Connection says where a site is.
type Connection struct {
	GitHub githubapi.Config
	// Repo is a local repository that fetched objects go into. Its refs and working tree are never touched.
	Repo   *gitrepo.Repo
	Remote gitrepo.Remote
	Policy *policy.Policy
	Clock  httpretry.Clock
}

// Open returns the site at a connection. It sends nothing.
func Open(c Connection, board dashboard.Config) (*Site, error) {
	s := &Site{Connection: c, Index: family.NewIndex(c.Repo, c.Policy)}
	published, err := dashboard.LoadSettings(c.Policy)
	if err := errors.Join(err, c.Policy.Setting("lifecycle", &s.Settings)); err != nil {
		return nil, err
	}
	s.Names = published.Names
	if s.Hub, err = githubapi.NewReader(c.GitHub); err != nil {
		return nil, err
	}
	if s.Dashboard, err = dashboard.New(board, published); err != nil {
		return nil, err
	}
	s.Prose, err = pulltext.New(c.Policy, webURL(c.GitHub), c.GitHub.Token, board.Key)
	return s, err
}

// webURL is the repository's page: github.com's, or that of the Enterprise Server whose API is in use.
func webURL(config githubapi.Config) string {
	server, enterprise := strings.CutSuffix(strings.TrimSuffix(config.APIURL, "/"), "/api/v3")
	if !enterprise {
		server = "https://github.com"
	}
	return server + "/" + config.Repository
}

// Writer is a site that can be changed.
type Writer struct {
	*Site
	API *githubapi.Writer
	// Push moves a branch to commit if it is at expected, as [gitrepo.Repo.Push] does a ref.
	Push func(ctx context.Context, branch, commit, expected string) error
}

// Writable returns the site with the means to change it.
func (s *Site) Writable() (*Writer, error) {
	api, err := githubapi.NewWriter(s.GitHub)
	return &Writer{Site: s, API: api, Push: func(ctx context.Context, branch, commit, expected string) error {
		return s.Repo.Push(ctx, s.Remote, "refs/heads/"+branch, commit, expected)
	}}, err
}

// Have makes sure that the commits and their history are in the local repository.
func (s *Site) Have(ctx context.Context, commits ...string) error {
	var missing []string
	for _, commit := range commits {
		if _, err := s.Repo.Resolve(commit); errors.Is(err, gitrepo.ErrUnknownRevision) || s.Repo.Shallow() {
			missing = append(missing, commit)
		} else if err != nil {
			return err
		}
	}
	if len(missing) == 0 {
		return nil
	}
	if err := s.Repo.Fetch(ctx, s.Remote, missing...); err != nil {
		return fmt.Errorf("%w: %w", githubapi.ErrUnobserved, err)
	}
	return nil
}

// Tip fetches a branch and returns its newest commit, or nil when there is no such branch.
func (s *Site) Tip(ctx context.Context, branch string) (*gitrepo.Commit, error) {
	sha, err := s.Hub.BranchTip(ctx, branch)
	if err != nil || sha == "" {
		return nil, err
	}
	if err := s.Have(ctx, sha); err != nil {
		return nil, err
	}
	commit, err := s.Repo.ReadCommit(sha)
	return &commit, err
}

// Commit stores a commit under the bot's name, at the site's time.
func (s *Site) Commit(ctx context.Context, commit gitrepo.NewCommit) (string, error) {
	commit.Author = fmt.Sprintf("%s <%s@users.noreply.github.com>", s.Settings.Bot, s.Settings.Bot)
	commit.Time = s.Clock.Now()
	return s.Repo.CreateCommit(ctx, commit)
}
