// Package githubsim is a GitHub with one repository, for simulations and tests.
//
// Its content is a bare git repository that clients fetch from and push to by path; it notices
// their pushes at the next call. Its workflows are InferenceX's sweep and smoke run. It keeps
// GitHub's awkward habits on purpose, because those are what a client gets wrong.
//
// Time passes only when someone calls Advance or Sleep. A Server is safe for concurrent use.
package githubsim

import (
	"cmp"
	"errors"
	"net/http"
	"sync"
	"time"

	"github.com/klaud-policy/klaud-policy/engine/internal/client/githubapi"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/conversation"
)

// WorkflowAccount is the account of every workflow's GITHUB_TOKEN. Its writes start no sweep.
const WorkflowAccount = "github-actions[bot]"

const (
	// retention is how long logs and artifacts are kept.
	retention = 90 * 24 * time.Hour
	// cancelDelay is how long a cancelled run stays live.
	cancelDelay = 30 * time.Second
	firstRunID  = 1001
)

// Options describes the GitHub to simulate. Only Dir is required.
type Options struct {
	// Dir is the bare repository. It is created if it does not exist.
	Dir string
	// Repository is OWNER/NAME. The default is SemiAnalysisAI/InferenceX.
	Repository string
	// DefaultBranch defaults to main.
	DefaultBranch string
	// Accounts gives each login its permission. Logins that end in "[bot]" are Apps.
	// WorkflowAccount always exists.
	Accounts map[string]conversation.Permission
	// Teams gives the members of each ORG/TEAM, which is in lower case.
	Teams map[string][]string
	// Start is the time at first. The default is the start of 2026-11-02, UTC.
	Start time.Time
	// FirstPull is the number of the first pull request. The default is 1.
	FirstPull int
	// Workflows defaults to InferenceX's.
	Workflows *Workflows
	// Plan decides how a smoke run or a sweep that benchmarks goes, as each attempt starts.
	// It must not call the Server; Outcome.Meanwhile may. The default passes in an hour.
	Plan func(Attempt) Outcome

	// WebURL is the root of the addresses of pages. The default is github.com's.
	WebURL string
	// Speed makes runs that many times shorter than Plan says, for a clock that follows the real one.
	Speed int

	// ListLag is how far lists of runs trail the runs themselves.
	ListLag time.Duration
	// HourlyLimit is each account's primary rate limit. The default is none.
	HourlyLimit int
	// MaxPage lowers the largest page from 100 items, so that short lists are paged too.
	MaxPage int
	// Terse leaves out the fields of users and repositories that githubapi never reads. Calls get
	// cheaper, and answers no longer satisfy GitHub's OpenAPI description.
	Terse bool
	// NoRunDetails refuses return_run_details, as older Enterprise Servers do.
	NoRunDetails bool
	// DropCopiedJobs leaves jobs that a partial rerun did not touch out of the new attempt.
	DropCopiedJobs bool
	// DropOldArtifacts deletes a run's artifacts when it is rerun.
	DropOldArtifacts bool
	// NewestArtifactsFirst reverses the list of a run's artifacts. GitHub has been seen to use either order.
	NewestArtifactsFirst bool
	// UnevenValidation makes the sweeps that only validate the changelog take one to two minutes, instead of exactly one.
	UnevenValidation bool
}

// Server is the simulated GitHub.
type Server struct {
	options Options
	git     gitStore
	routes  *http.ServeMux

	mu        sync.Mutex
	now       time.Time
	refs      map[string]string
	pulls     []*pull
	issues    []Issue
	runs      []*run
	statuses  map[string][]githubapi.Status // by SHA, oldest first
	lastID    map[string]int64              // by kind, so that one extra comment does not renumber the runs
	calls     []Call
	intercept func(Call) Fault
	quotas    map[string]*quota
	err       error
}

// New returns a Server over options.Dir.
func New(options Options) (*Server, error) {
	if options.Dir == "" {
		return nil, errors.New("githubsim: Options.Dir is required")
	}
	options.Repository = cmp.Or(options.Repository, "SemiAnalysisAI/InferenceX")
	options.DefaultBranch = cmp.Or(options.DefaultBranch, "main")
	options.Start = cmp.Or(options.Start, time.Date(2026, time.November, 2, 0, 0, 0, 0, time.UTC))
	options.Workflows = cmp.Or(options.Workflows, &inferenceX)
	options.WebURL = cmp.Or(options.WebURL, "https://github.com")
	options.FirstPull = cmp.Or(options.FirstPull, 1)
	options.MaxPage = cmp.Or(options.MaxPage, largestPage)
	store, err := openGitStore(options.Dir, options.DefaultBranch)
	if err != nil {
		return nil, err
	}
	s := &Server{
		options:  options,
		git:      store,
		now:      options.Start.UTC(),
		statuses: map[string][]githubapi.Status{},
		lastID:   map[string]int64{"run": firstRunID - 1},
		quotas:   map[string]*quota{},
	}
	s.routes = s.newRoutes()
	return s, nil
}

// Dir returns the bare repository's path, to clone from and push to.
func (s *Server) Dir() string { return s.git.dir }

// Repository returns OWNER/NAME.
func (s *Server) Repository() string { return s.options.Repository }

// Err returns the first thing that went wrong in the simulation itself: a git command that
// failed, or a Person asked to do the impossible. Check it before trusting an outcome.
func (s *Server) Err() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.err
}

// Token returns the token that acts as login.
func Token(login string) string { return tokenPrefix + login }

// Email returns the address that attributes a commit to login.
func Email(login string) string { return login + emailSuffix }

const (
	tokenPrefix = "simulated-token-of-"
	emailSuffix = "@users.noreply.github.com"
)

// lock takes the Server and catches up with pushes. Call the function it returns to release it.
func (s *Server) lock() (unlock func()) {
	s.mu.Lock()
	s.noticePushes("")
	return s.mu.Unlock
}

func (s *Server) note(err error) {
	if s.err == nil {
		s.err = err
	}
}

func (s *Server) nextID(kind string) int64 {
	s.lastID[kind]++
	return s.lastID[kind]
}

func (s *Server) permission(login string) (conversation.Permission, bool) {
	permission, known := s.options.Accounts[login]
	if !known && login == WorkflowAccount {
		return "write", true
	}
	return permission, known
}

// SetPlan replaces Options.Plan for the attempts that start from now on.
func (s *Server) SetPlan(plan func(Attempt) Outcome) {
	defer s.lock()()
	s.options.Plan = plan
}

// SetHourlyLimit replaces Options.HourlyLimit.
func (s *Server) SetHourlyLimit(calls int) {
	defer s.lock()()
	s.options.HourlyLimit = calls
}
