package simulate

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/testkit"
	"github.com/klaud-policy/klaud-policy/engine/internal/client/gitrepo"
	"github.com/klaud-policy/klaud-policy/engine/internal/flow/bot"
	"github.com/klaud-policy/klaud-policy/engine/internal/flow/reconcile"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/record"
)

var errBroken = errors.New("the connection broke")

// call is a request to GitHub or to the dashboard, a push or a fetch.
type call struct {
	write bool
	// name is the same for a call and for its repetition after a restart.
	name string
}

// tap sees every call of one engine, and makes it by calling send.
type tap func(c call, send func() error) error

// process is an engine with a clone of its own, which really fetches and pushes, and whose calls all pass through a tap.
type process struct {
	options bot.Options
	tap     tap
}

type transportFunc func(*http.Request) (*http.Response, error)

func (f transportFunc) RoundTrip(r *http.Request) (*http.Response, error) { return f(r) }

func (w *world) spawn(tb testing.TB, name string) *process {
	tb.Helper()
	p := &process{tap: func(_ call, send func() error) error { return send() }}
	api, published := w.api, w.published
	w.api.Transport, w.published.Transport = p.tapped(api.Transport), p.tapped(published.Transport)
	clone := testkit.Must(gitrepo.Init(tb.Context(), filepath.Join(w.dir, name+".git")))
	w.cleanups = append(w.cleanups, clone.Close)
	testkit.Must(w.origin.Git(tb.Context(), "config", "receive.autogc", "false"))
	p.options = testkit.Must(w.connect(clone))
	w.api, w.published = api, published
	p.options.Connection.AroundFetch = func(fetch func() error) error { return p.tap(call{name: "fetch"}, fetch) }
	push := p.options.Writer.Push
	p.options.Writer.Push = func(ctx context.Context, branch, commit, expected string) error {
		c := call{write: true, name: fmt.Sprintf("push %s create=%t delete=%t", branch, expected == "", commit == "")}
		return p.tap(c, func() error { return push(ctx, branch, commit, expected) })
	}
	return p
}

func (p *process) tapped(next http.RoundTripper) http.RoundTripper {
	return transportFunc(func(r *http.Request) (response *http.Response, err error) {
		var body []byte
		if r.Body != nil {
			if body, err = io.ReadAll(r.Body); err != nil {
				return nil, err
			}
			r.Body = io.NopCloser(bytes.NewReader(body))
		}
		write := r.Method != http.MethodGet && !bytes.Contains(body, []byte("viewer"))
		err = p.tap(call{write, r.Method + " " + r.URL.Path + " " + essence(string(body))}, func() error {
			response, err = next.RoundTrip(r) //nolint:bodyclose // the client closes it
			return err
		})
		if err != nil {
			return nil, err
		}
		return response, nil
	})
}

// run runs a command in a fresh process: nothing that an observer remembered survives.
func (p *process) run(ctx context.Context, c command) error {
	return c(ctx, reconcile.Reconciler{Bot: testkit.Must(bot.New(p.options))})
}

var moment = regexp.MustCompile(`\d{4}-\d\d-\d\d[T ]\d\d:\d\d(:\d\d)?`)

// essence is what a write says, without its times. Of the ledger that is the newest record.
func essence(body string) string {
	if strings.Contains(body, "klaud-policy:ledger") {
		body, _, _ = strings.Cut(body[strings.LastIndex(body, `{\"action\"`):], "--")
	}
	return moment.ReplaceAllString(body, "")
}

// end is the state that a lifecycle must reach however it was disturbed. Run ids, times and SHAs may differ.
type end struct {
	Branches, Labels, Commits, Comments, Runs []string
	Tree                                      string
	Pulls                                     int
	Open, Draft                               bool
	Repairs, Retries                          int
}

var identifier = regexp.MustCompile(`\b(\d{4,}|[0-9a-f]{12,})\b|\d{4}-\d\d-\d\d \d\d:\d\d`)

func (w *world) end() end {
	state := w.github.State()
	pull := state.Pulls[0]
	e := end{
		Labels: slices.Sorted(slices.Values(pull.Labels)), Commits: pull.Subjects, Tree: pull.Tree, Pulls: len(state.Pulls),
		Open: pull.Open, Draft: pull.Draft, Repairs: w.last.Budget.Repairs, Retries: w.last.Budget.TotalRetries,
	}
	for branch := range state.Branches {
		// A crash at the very end leaves its lease to expire.
		if !strings.Contains(branch, "lease") {
			e.Branches = append(e.Branches, branch)
		}
	}
	for _, comment := range pull.Comments {
		heading, _, _ := strings.Cut(record.Visible(comment.Body), "Runs:")
		heading, _, _ = strings.Cut(heading, "\n")
		e.Comments = append(e.Comments, comment.Author+": "+identifier.ReplaceAllString(moment.ReplaceAllString(heading, ""), "N"))
	}
	for _, run := range state.Runs {
		if run.Benchmarks {
			e.Runs = append(e.Runs, run.Workflow+" "+strings.Join(run.Conclusions, " "))
		}
	}
	slices.Sort(e.Branches)
	slices.Sort(e.Comments)
	return e
}

// stage tells apart the same call at different points of a lifecycle.
func (w *world) stage() string {
	w.mu.Lock()
	defer w.mu.Unlock()
	return fmt.Sprintf("attempt %d, event %d", w.attempts, w.events)
}
