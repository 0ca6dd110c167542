package simulate

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/textfile"
	"github.com/klaud-policy/klaud-policy/engine/internal/base/tree"
	"github.com/klaud-policy/klaud-policy/engine/internal/client/dashboard"
	"github.com/klaud-policy/klaud-policy/engine/internal/client/githubapi"
	"github.com/klaud-policy/klaud-policy/engine/internal/client/gitrepo"
	"github.com/klaud-policy/klaud-policy/engine/internal/flow/bot"
	"github.com/klaud-policy/klaud-policy/engine/internal/flow/reconcile"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/conversation"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/decision"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/report"
	"github.com/klaud-policy/klaud-policy/engine/internal/project/family"
	"github.com/klaud-policy/klaud-policy/engine/internal/sim/dashboardsim"
	"github.com/klaud-policy/klaud-policy/engine/internal/sim/githubsim"
	"github.com/klaud-policy/klaud-policy/engine/internal/sim/registrysim"
)

const mainBranch = "main"

// Who acts in a simulation. The maintainer is also an account.
const (
	engine     = "engine"
	cluster    = "cluster"
	maintainer = "maintainer"
)

// command is one run of the engine: a start or a reconcile.
type command func(context.Context, reconcile.Reconciler) error

// world is a simulated GitHub, dashboard, registry and cluster, and the engine that works on them.
type world struct {
	Options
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
	// invoke runs a command as a new process would. Tests replace it to crash the process or to race two.
	invoke   func(context.Context, command) error
	cleanups []func()

	mu       sync.Mutex
	pull     int
	attempts int
	events   int
	// byPerson is set while a person acts, so that a sweep which their push starts is not counted as the engine's.
	byPerson bool
	actions  []string
	last     decision.Decision
	findings []report.Finding
	outcome  string
	timeline []Event
	agenda   []appointment
	// silent is true while telemetry does not answer.
	silent bool
	err    error
}

func newWorld(ctx context.Context, options Options) (_ *world, err error) {
	w := &world{Options: options}
	if w.Scenario, err = options.Scenario.withExampleLogs(options.Policy); err != nil {
		return nil, err
	}
	if w.dir, err = os.MkdirTemp("", "klaud-policy-simulation-"); err != nil {
		return nil, err
	}
	for _, build := range []func(context.Context) error{w.buildGitHub, w.buildDashboard, w.buildRegistry, w.buildEngine} {
		if err := build(ctx); err != nil {
			w.close()
			return nil, err
		}
	}
	return w, nil
}

func (w *world) close() {
	for _, cleanup := range slices.Backward(w.cleanups) {
		cleanup()
	}
	_ = os.RemoveAll(w.dir) // A leftover in the temporary directory is no reason to lose the result.
}

func (w *world) buildGitHub(ctx context.Context) (err error) {
	var login string
	if err := w.Policy.Setting("lifecycle.bot", &login); err != nil {
		return err
	}
	actor, dir := cmp.Or(w.Scenario.Actor, login), filepath.Join(w.dir, "github.git")
	workflows, err := workflowsOf(w.Policy)
	if err != nil {
		return err
	}
	start, err := w.Scenario.start()
	if err != nil {
		return fmt.Errorf("date: %w", err)
	}
	w.github, err = githubsim.New(githubsim.Options{
		Workflows: workflows, Start: start,
		Dir: dir, Accounts: map[string]conversation.Permission{login: "write", actor: "write", maintainer: "write"},
		FirstPull: 5001, ListLag: 20 * time.Second, Terse: !w.wholeAnswers,
		Plan: func(attempt githubsim.Attempt) githubsim.Outcome { return w.plan(ctx, attempt) },
	})
	if err != nil {
		return err
	}
	if w.origin, err = gitrepo.Open(ctx, dir); err != nil {
		return err
	}
	w.cleanups, w.api, w.index = append(w.cleanups, w.origin.Close), w.github.Config(actor), family.NewIndex(w.origin, w.Policy)
	files, err := readAll(w.Tree)
	if err != nil {
		return err
	}
	first, err := w.origin.CreateCommit(ctx, gitrepo.NewCommit{
		Files: files, Author: maintainer + " <" + githubsim.Email(maintainer) + ">", Time: w.github.Now(), Message: "Import the repository",
	})
	if err == nil {
		_, err = w.origin.Git(ctx, "update-ref", "refs/heads/"+mainBranch, first)
	}
	return err
}

// buildDashboard publishes healthy results for the config's present image.
func (w *world) buildDashboard(ctx context.Context) error {
	settings, err := dashboard.LoadSettings(w.Policy)
	if err != nil {
		return err
	}
	w.board = dashboardsim.New(settings, w.github)
	w.published = w.board.Config()
	w.published.Transport = telemetry{w}
	w.setCapacity(w.Scenario.Capacity)
	main, err := w.origin.Resolve(mainBranch)
	if err != nil {
		return err
	}
	plan, err := w.index.Plan(ctx, main, w.Scenario.family())
	if err != nil {
		return err
	}
	w.board.Publish(plan.Sweep, w.github.Now().AddDate(0, 0, -7).Format(time.DateOnly))
	for _, need := range plan.Needs {
		w.board.AddCluster(need.Runner)
	}
	return nil
}

func (w *world) buildEngine(context.Context) error {
	options, err := w.connect(w.origin)
	if err != nil {
		return err
	}
	options.Writer.Push = w.moveBranch
	b, err := bot.New(options)
	w.invoke = func(ctx context.Context, run command) error {
		return run(ctx, reconcile.Reconciler{Bot: b, Journal: w.Journal})
	}
	return err
}

// listen puts GitHub on a loopback port, so that the engine's requests cross a real socket.
func (w *world) listen(ctx context.Context) error {
	url, stop, err := w.github.Listen(ctx)
	if err != nil {
		return err
	}
	w.cleanups = append(w.cleanups, stop)
	w.api.APIURL, w.api.GraphQLURL, w.api.Transport = url, "", nil
	return w.buildEngine(ctx)
}

func (w *world) note(who, what, detail string) {
	now := w.github.Now()
	w.mu.Lock()
	defer w.mu.Unlock()
	w.timeline = append(w.timeline, Event{Time: now, Who: who, What: what, Detail: detail})
}

// failure returns the first thing that went wrong in the simulation itself.
func (w *world) failure() error {
	err := w.github.Err()
	w.mu.Lock()
	defer w.mu.Unlock()
	return cmp.Or(w.err, err)
}

// readAll reads a tree's files, but for those that the engine could not read either.
func readAll(t tree.Tree) (tree.Files, error) {
	names, err := t.List(".")
	files := tree.Files{}
	for _, name := range names {
		data, err := t.Read(name)
		switch {
		case err == nil:
			files[name] = data
		case !errors.Is(err, textfile.ErrTooLarge) && !errors.Is(err, tree.ErrOutside) && !errors.Is(err, fs.ErrNotExist):
			return nil, err
		}
	}
	return files, err
}
