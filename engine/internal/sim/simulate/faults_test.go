package simulate

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/klaud-policy/klaud-policy/engine/internal/act/lease"
	"github.com/klaud-policy/klaud-policy/engine/internal/base/testkit"
	"github.com/klaud-policy/klaud-policy/engine/internal/flow/bot"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
)

// impatient keeps hundreds of crashes from outlasting a simulated run, and from spending the tries of one launch.
const impatient = "lifecycle: {lease_minutes: 2, launch: {grace_minutes: 2, max_tries: 20}}"

// patientAttempt is the minutes of an attempt that outlasts those crashes.
const patientAttempt = 240

// maxRestarts is several times what one command needs.
const maxRestarts = 500

// The ways to fail a call.
const (
	// unanswered fails a read, and its retries, for the rest of the process.
	unanswered = "unanswered"
	// before fails a write that then has not landed. The process lives on to clean up.
	before = "before"
	// after kills the process once a write has landed, so that it cannot even release its lease.
	after = "after"
)

// crasher restarts an engine after each fault. wanted says whether to inject the one that it is offered.
type crasher struct {
	*world
	engine *process
	wanted func(point string) bool

	commits int
	// The rest is about the present process.
	fired, dead, leaseLeft bool
	failing                map[string]bool
	reads                  map[string]int
}

func (w *world) crashAt(tb testing.TB, wanted func(point string) bool) {
	tb.Helper()
	c := &crasher{world: w, engine: w.spawn(tb, "crashing"), wanted: wanted}
	c.engine.tap, w.invoke = c.intercept, c.restarting
}

func (c *crasher) restarting(ctx context.Context, run command) error {
	for range maxRestarts {
		c.fired, c.dead, c.leaseLeft, c.failing, c.reads = false, false, false, map[string]bool{}, map[string]int{}
		if err := c.engine.run(ctx, run); !c.fired {
			return err
		}
		if c.leaseLeft {
			c.github.Advance(time.Duration(testkit.Must(bot.New(c.engine.options)).Observer.Settings.LeaseMinutes) * time.Minute)
		}
	}
	return errors.New("every restart makes a call that is new")
}

// offer goes on after a first fault, since the engine outlives some: it can do without telemetry.
func (c *crasher) offer(how, name string) bool {
	taken := c.wanted(fmt.Sprintf("%s %s%s%s, commit %d", how, name, atStage, c.stage(), c.commits))
	c.fired = c.fired || taken
	return taken
}

func (c *crasher) intercept(call call, send func() error) error {
	if c.dead || c.failing[call.name] {
		return errBroken
	}
	c.reads[call.name]++
	if !call.write && c.offer(unanswered, fmt.Sprint(call.name, c.reads[call.name])) || call.write && c.offer(before, call.name) {
		c.failing[call.name], c.leaseLeft = true, c.leaseLeft || strings.HasSuffix(call.name, "delete=true")
		return errBroken
	}
	if !call.write {
		return send()
	}
	// The stage is read first, since the write may begin the next.
	c.dead = c.offer(after, call.name)
	if strings.HasPrefix(call.name, "push "+testkit.Must(bot.New(c.engine.options)).Observer.Settings.Branches.Candidate) && strings.HasSuffix(call.name, "delete=false") {
		c.commits++
	}
	if err := send(); !c.dead {
		return err
	}
	c.leaseLeft = true
	return errBroken
}

const atStage = " at stage "

// kind is a fault point without its stage, its ids and the results that it reports.
func kind(point string) string {
	name, _, _ := strings.Cut(point, atStage)
	return fmt.Sprintf("%.160s", identifier.ReplaceAllString(name, "N"))
}

// undisturbed returns how a lifecycle ends, and the fault points of its writes.
func undisturbed(tb testing.TB, scenario Scenario, p *policy.Policy) (_ end, writes []string) {
	tb.Helper()
	w := build(tb, Options{Scenario: scenario, Policy: p})
	w.crashAt(tb, func(point string) bool {
		if !strings.HasPrefix(point, unanswered) {
			writes = append(writes, point)
		}
		return false
	})
	w.finish(tb)
	return w.end(), writes
}

// Each lifecycle fails at its first call, restarts, fails at the next call that has not failed
// yet, and so on to its end. So every call fails in turn, and every state between two writes is
// one that a new process has to pick up.
func TestFaultAtEveryCall(t *testing.T) {
	skipIfShort(t)
	p := overlay(t, impatient)
	var reads, writes atomic.Int64
	t.Cleanup(func() {
		t.Logf("%d fault points: %d reads, %d at writes", reads.Load()+writes.Load(), reads.Load(), writes.Load())
	})
	scenarios := exampleScenarios(t)
	delete(scenarios, "clean.yaml") // Several others make all of its calls.
	for name, scenario := range scenarios {
		if scenario.AttemptMinutes == 0 {
			scenario.AttemptMinutes = patientAttempt
		}
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			w := build(t, Options{Scenario: scenario, Policy: p})
			failed, kinds := map[string]bool{}, map[string]bool{}
			w.crashAt(t, func(point string) bool {
				// A failed read changes nothing, so it is not failed again at a later stage.
				if strings.HasPrefix(point, unanswered) {
					point = kind(point)
				}
				if failed[point] {
					return false
				}
				if failed[point], kinds[kind(point)] = true, true; strings.HasPrefix(point, unanswered) {
					reads.Add(1)
				} else {
					writes.Add(1)
				}
				return true
			})
			w.finish(t)
			want, points := undisturbed(t, scenario, p)
			testkit.Equal(t, fmt.Sprintf("the end after %d faults", len(failed)), w.end(), want)
			for _, point := range append(points, unanswered+" fetch1") {
				if !kinds[kind(point)] {
					t.Errorf("never failed: %s", kind(point))
				}
			}
		})
	}
}

// Here each crash after a write has a lifecycle to itself, under the default settings.
func TestFaultAtEachWriteAlone(t *testing.T) {
	skipIfShort(t)
	scenario := script(agentic, "infra")
	want, points := undisturbed(t, scenario, policy.Builtin())
	points = slices.DeleteFunc(points, func(point string) bool { return !strings.HasPrefix(point, after) })
	t.Logf("%d fault points", len(points))
	for n, point := range points {
		t.Run(fmt.Sprint(n), func(t *testing.T) {
			t.Parallel()
			w, seen := build(t, Options{Scenario: scenario}), -1
			w.crashAt(t, func(offered string) bool {
				if !strings.HasPrefix(offered, after) {
					return false
				}
				seen++
				return seen == n
			})
			w.finish(t)
			if diff := cmp.Diff(want, w.end()); diff != "" || seen < n {
				t.Errorf("%.200s (-undisturbed +disturbed):\n%s", point, diff)
			}
		})
	}
}

// A rival is a second engine that runs the same command at an awkward moment of the first.
func TestTwoReconcilers(t *testing.T) {
	skipIfShort(t)
	p := overlay(t, impatient)
	scenario := script(agentic, "gpu-oom infra pass pass+main-appends-entry")
	want, _ := undisturbed(t, scenario, p)
	takesLease := func(c call) bool { return strings.Contains(c.name, "lease") && strings.Contains(c.name, "create=true") }
	for name, meddle := range map[string]func(w *world, c call, send, rival func() error) error{
		"between its decision and its lease": func(_ *world, c call, send, rival func() error) error {
			if takesLease(c) {
				return errors.Join(rival(), send())
			}
			return send()
		},
		"before each write under its lease": func(_ *world, c call, send, rival func() error) error {
			if c.write && !takesLease(c) {
				return errors.Join(rival(), send())
			}
			return send()
		},
		"while it stalls until its lease is over": func(w *world, c call, send, rival func() error) error {
			err := send()
			if c.write && strings.Contains(c.name, "action") {
				w.github.Advance(3 * time.Minute)
				return errors.Join(err, rival())
			}
			return err
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			w := build(t, Options{Scenario: scenario, Policy: p})
			first, second := w.spawn(t, "first"), w.spawn(t, "second")
			w.invoke = func(ctx context.Context, run command) error {
				first.tap = func(c call, send func() error) error {
					return meddle(w, c, send, func() error { return unlessBusy(second.run(ctx, run)) })
				}
				return unlessBusy(first.run(ctx, run))
			}
			w.finish(t)
			if diff := cmp.Diff(want, w.end()); diff != "" {
				t.Errorf("(-alone +raced):\n%s", diff)
			}
		})
	}
	t.Run("at the same time", func(t *testing.T) {
		t.Parallel()
		w := build(t, Options{Scenario: scenario, Policy: p})
		engines := []*process{w.spawn(t, "first"), w.spawn(t, "second")}
		w.invoke = func(ctx context.Context, run command) error {
			var both sync.WaitGroup
			errs := make([]error, len(engines))
			for i, engine := range engines {
				both.Go(func() { errs[i] = unlessBusy(engine.run(ctx, run)) })
			}
			both.Wait()
			return errors.Join(append(errs, engines[0].run(ctx, run))...)
		}
		w.finish(t)
		if diff := cmp.Diff(want, w.end()); diff != "" {
			t.Errorf("(-alone +raced):\n%s", diff)
		}
	})
}

func unlessBusy(err error) error {
	if errors.Is(err, lease.ErrHeld) || errors.Is(err, lease.ErrExpired) {
		return nil
	}
	return err
}
