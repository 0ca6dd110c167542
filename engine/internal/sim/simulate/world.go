package simulate

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"sync"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/textfile"
	"github.com/klaud-policy/klaud-policy/engine/internal/base/tree"
	"github.com/klaud-policy/klaud-policy/engine/internal/flow/reconcile"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/decision"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/report"
	"github.com/klaud-policy/klaud-policy/engine/internal/sim/githubsim"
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

// world is a site with a scripted cluster, and the engine that drives one candidate there.
type world struct {
	Options
	*site
	// invoke runs a command as a new process would. Tests replace it to crash the process or to race two.
	invoke func(context.Context, command) error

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
	w.site, err = newSite(ctx, siteOptions{
		tree: w.Tree, policy: w.Policy, date: w.Scenario.Date, actor: w.Scenario.Actor, wholeAnswers: w.wholeAnswers,
		plan: func(attempt githubsim.Attempt) githubsim.Outcome { return w.plan(ctx, attempt) },
	})
	if err != nil {
		return nil, err
	}
	for _, build := range []func(context.Context) error{w.buildDashboard, w.buildRegistry, w.buildEngine} {
		if err := build(ctx); err != nil {
			w.close()
			return nil, err
		}
	}
	return w, nil
}

// buildDashboard publishes healthy results for the config's present image.
func (w *world) buildDashboard(ctx context.Context) error {
	w.published.Transport = telemetry{w}
	w.setCapacity(w.Scenario.Capacity)
	return w.publish(ctx, w.Scenario.family(), w.github.Now().AddDate(0, 0, -7))
}

func (w *world) buildEngine(context.Context) error {
	b, err := w.newBot()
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

func readAll(t tree.Tree) (tree.Files, error) {
	names, err := t.List(".")
	if err != nil {
		return nil, err
	}
	return ReadFiles(t, names)
}

// ReadFiles reads some of a tree's files, but for those that the engine could not read either.
func ReadFiles(t tree.Tree, names []string) (tree.Files, error) {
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
	return files, nil
}
