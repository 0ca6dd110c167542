package simulate

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"sync"
	"time"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/tree"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
	"github.com/klaud-policy/klaud-policy/engine/internal/sim/githubsim"
)

const (
	// speed is how much faster than real ones a served site's runs are: an hour takes three seconds.
	speed = 1200
	// tick is how often a served site looks for pushes and for runs that have ended.
	tick = 200 * time.Millisecond
	// headStart lets the set-up, whose steps take simulated seconds, end before the real time.
	headStart = time.Minute

	contributor = "contributor"
)

// ServeOptions says what to serve.
type ServeOptions struct {
	// Tree is the repository's main branch.
	Tree   tree.Tree
	Policy *policy.Policy
	// At most one of Scenario and Fleet is set.
	Scenario *Scenario
	Fleet    *FleetScenario
	// Keep, if it is not empty, is a directory that receives the git repository at the end.
	Keep string
	// Log receives a line for each thing that happens.
	Log io.Writer
}

// served is a site that other processes drive. Its GitHub follows the real clock, as they do.
type served struct {
	*site
	url string
	log eventLog

	// mu lets one request or tick at a time use the site.
	mu sync.Mutex
	// fleet plays the clusters and the registry, on a clock that runs at speed.
	fleet *fleetWorld
	// scripted plays the attempts of a scenario's candidate. It is nil without one.
	scripted *world
}

// Serve answers on a loopback port until ctx ends. It calls ready once it does.
func Serve(ctx context.Context, options ServeOptions, ready func(Environment) error) error {
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", "127.0.0.1:0")
	if err != nil {
		return err
	}
	defer func() { _ = listener.Close() }()
	s := &served{url: "http://" + listener.Addr().String(), log: eventLog{out: options.Log, known: map[string]string{}}}
	if err := s.build(ctx, options); err != nil {
		return err
	}
	defer s.close()
	routes, err := s.routes()
	if err = cmp.Or(err, s.populate(ctx, options)); ctx.Err() != nil || err != nil {
		return cmp.Or(ctx.Err(), err)
	}
	s.catchUp(ctx)
	s.log.print("serving " + s.page("") + " until Ctrl-C")
	server := &http.Server{Handler: s.inTurn(ctx, routes), ReadTimeout: time.Minute, WriteTimeout: time.Minute}
	go func() { _ = server.Serve(listener) }() // It ends when the server is closed.
	if err = ready(s.environment()); err == nil {
		s.keepTime(ctx)
	}
	_ = server.Close()
	s.mu.Lock() // A request may still be using the files.
	defer s.mu.Unlock()
	return errors.Join(err, s.keep(options.Keep))
}

func (s *served) build(ctx context.Context, options ServeOptions) (err error) {
	var actor string
	if options.Scenario != nil {
		actor = options.Scenario.Actor
	}
	s.site, err = newSite(ctx, siteOptions{
		tree: options.Tree, policy: options.Policy, actor: actor, wholeAnswers: true,
		plan: func(attempt githubsim.Attempt) githubsim.Outcome { return s.runAttempt(ctx, attempt) },
		adjust: func(github *githubsim.Options) {
			github.Start, github.Speed, github.ListLag, github.WebURL = time.Now().Add(-headStart), speed, 0, s.url
			github.Accounts[contributor] = "write"
		},
	})
	return err
}

// page returns the address of one of the repository's pages.
func (s *served) page(path string) string { return s.url + "/" + s.github.Repository() + path }

func (s *served) keepTime(ctx context.Context) {
	ticker := time.NewTicker(tick)
	defer ticker.Stop()
	for {
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
			s.mu.Lock()
			s.catchUp(ctx)
			s.mu.Unlock()
		}
	}
}

// catchUp brings the site to the real time, and logs what has changed. A failure is logged too, and the site goes on.
func (s *served) catchUp(ctx context.Context) {
	behind := max(0, time.Since(s.github.Now()))
	if s.scripted != nil {
		s.scripted.pass(behind)
		s.log.timeline(&s.scripted.timeline)
		s.log.failure(s.scripted.err)
	} else {
		s.github.Advance(behind)
		s.log.failure(s.playFleet(ctx))
		s.log.timeline(&s.fleet.timeline)
	}
	s.log.changes(s.github.State())
	if ctx.Err() == nil { // Ctrl-C also reaches git.
		s.log.failure(cmp.Or(s.github.Err(), s.fleet.clusterErr))
	}
}

func (s *served) keep(dir string) error {
	if dir == "" {
		s.log.print("stopped")
		return nil
	}
	if err := os.CopyFS(dir, os.DirFS(s.github.Dir())); err != nil {
		return fmt.Errorf("--keep: %w", err)
	}
	s.log.print("stopped; the git repository is in " + dir)
	return nil
}
