package simulate

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/tree"
	"github.com/klaud-policy/klaud-policy/engine/internal/client/dashboard"
	"github.com/klaud-policy/klaud-policy/engine/internal/client/githubapi"
	"github.com/klaud-policy/klaud-policy/engine/internal/client/gitrepo"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/conversation"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
	"github.com/klaud-policy/klaud-policy/engine/internal/project/family"
	"github.com/klaud-policy/klaud-policy/engine/internal/sim/dashboardsim"
	"github.com/klaud-policy/klaud-policy/engine/internal/sim/githubsim"
	"github.com/klaud-policy/klaud-policy/engine/internal/sim/registrysim"
)

// siteOptions says what a site holds at first.
type siteOptions struct {
	tree   tree.Tree
	policy *policy.Policy
	// date is the first day, and actor the token's account. Both may be empty.
	date, actor string
	// plan plays the clusters. GitHub is locked meanwhile.
	plan func(githubsim.Attempt) githubsim.Outcome
	// wholeAnswers has GitHub send the fields that the engine never reads, too.
	wholeAnswers bool
	// adjust, if it is not nil, has the last word on GitHub's options.
	adjust func(*githubsim.Options)
}

// site is a simulated GitHub that holds a tree, with a dashboard and a registry, all on GitHub's clock.
// Nothing happens in it by itself.
type site struct {
	policy   *policy.Policy
	dir      string
	github   *githubsim.Server
	board    *dashboardsim.Server
	registry *registrysim.Server
	// origin is GitHub's repository, which the cluster and people read through index.
	origin *gitrepo.Repo
	index  *family.Index
	// api is how the engine reaches GitHub.
	api githubapi.Config
	// published is how it reaches the dashboard.
	published dashboard.Config
	cleanups  []func()
}

// newSite returns a site whose dashboard and registry are empty.
func newSite(ctx context.Context, options siteOptions) (*site, error) {
	settings, err := dashboard.LoadSettings(options.policy)
	if err != nil {
		return nil, err
	}
	s := &site{policy: options.policy}
	if s.dir, err = os.MkdirTemp("", "klaud-policy-simulation-"); err != nil {
		return nil, err
	}
	if err = s.buildGitHub(ctx, options); err == nil {
		err = s.importTree(ctx, options.tree)
	}
	if err != nil {
		s.close()
		return nil, err
	}
	s.board, s.registry = dashboardsim.New(settings, s.github), registrysim.New(s.github)
	s.published = s.board.Config()
	return s, nil
}

func (s *site) close() {
	for _, cleanup := range slices.Backward(s.cleanups) {
		cleanup()
	}
	_ = os.RemoveAll(s.dir) // A leftover in the temporary directory is no reason to lose the result.
}

func (s *site) buildGitHub(ctx context.Context, options siteOptions) (err error) {
	var login string
	if err := s.policy.Setting("lifecycle.bot", &login); err != nil {
		return err
	}
	actor, dir := cmp.Or(options.actor, login), filepath.Join(s.dir, "github.git")
	workflows, err := workflowsOf(s.policy)
	if err != nil {
		return err
	}
	var start time.Time
	if options.date != "" {
		if start, err = time.Parse(time.DateOnly, options.date); err != nil {
			return fmt.Errorf("date: %w", err)
		}
	}
	github := githubsim.Options{
		Workflows: workflows, Start: start,
		Dir: dir, Accounts: map[string]conversation.Permission{login: "write", actor: "write", maintainer: "write"},
		FirstPull: 5001, ListLag: 20 * time.Second, Terse: !options.wholeAnswers, Plan: options.plan,
	}
	if options.adjust != nil {
		options.adjust(&github)
	}
	if s.github, err = githubsim.New(github); err != nil {
		return err
	}
	if s.origin, err = gitrepo.Open(ctx, dir); err != nil {
		return err
	}
	s.cleanups, s.api, s.index = append(s.cleanups, s.origin.Close), s.github.Config(actor), family.NewIndex(s.origin, s.policy)
	return nil
}

func (s *site) importTree(ctx context.Context, t tree.Tree) error {
	files, err := readAll(t)
	if err != nil {
		return err
	}
	first, err := s.origin.CreateCommit(ctx, gitrepo.NewCommit{
		Files: files, Author: maintainer + " <" + githubsim.Email(maintainer) + ">", Time: s.github.Now(), Message: "Import the repository",
	})
	if err == nil {
		_, err = s.origin.Git(ctx, "update-ref", "refs/heads/"+mainBranch, first)
	}
	return err
}

// publish puts healthy results of some configs, as main has them, on the dashboard.
func (s *site) publish(ctx context.Context, keys []string, on time.Time) error {
	main, err := s.origin.Resolve(mainBranch)
	if err != nil {
		return err
	}
	plan, err := s.index.Plan(ctx, main, keys)
	if err != nil {
		return err
	}
	s.board.Publish(plan.Sweep, on.Format(time.DateOnly))
	for _, need := range plan.Needs {
		s.board.AddCluster(need.Runner)
	}
	return nil
}
