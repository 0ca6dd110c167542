package githubsim

import (
	"context"
	"time"
)

// Now returns the simulated time.
func (s *Server) Now() time.Time {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.now
}

// Sleep advances the simulated time and returns at once, which makes a Server an httpretry.Clock.
func (s *Server) Sleep(ctx context.Context, d time.Duration) error {
	s.Advance(d)
	return ctx.Err()
}

// Advance lets d pass, calling each Outcome.Meanwhile that falls due at its own time.
func (s *Server) Advance(d time.Duration) {
	target := s.Now().Add(d)
	for meanwhile := s.stepTowards(target); meanwhile != nil; meanwhile = s.stepTowards(target) {
		meanwhile()
	}
}

// AdvanceToNext lets time pass until something changes by itself: an attempt ends, a Meanwhile
// happens or a lagging list catches up. It reports false, and leaves the time alone, if nothing will.
func (s *Server) AdvanceToNext() bool {
	wait, found := s.UntilNext()
	if found {
		s.Advance(wait)
	}
	return found
}

// stepTowards moves the clock to the first Meanwhile due by target and returns it, or else to target.
func (s *Server) stepTowards(target time.Time) func() {
	defer s.lock()()
	var first *attempt
	for _, r := range s.runs {
		for _, a := range r.attempts {
			if a.meanwhile != nil && !a.midway.After(target) && (first == nil || a.midway.Before(first.midway)) {
				first = a
			}
		}
	}
	if first == nil {
		s.now = later(s.now, target)
		return nil
	}
	meanwhile := first.meanwhile
	first.meanwhile = nil
	s.now = later(s.now, first.midway)
	return meanwhile
}

// UntilNext returns the time that AdvanceToNext would let pass, for a caller that has events of its own.
func (s *Server) UntilNext() (wait time.Duration, found bool) {
	defer s.lock()()
	consider := func(at time.Time) {
		if until := at.Sub(s.now); until > 0 && at.Before(never) && (!found || until < wait) {
			wait, found = until, true
		}
	}
	for _, r := range s.runs {
		for _, a := range r.attempts {
			consider(a.ends)
			consider(a.ends.Add(s.options.ListLag))
			consider(a.started.Add(s.options.ListLag))
			if a.meanwhile != nil {
				consider(a.midway)
			}
		}
	}
	return wait, found
}

// never is when a stuck attempt ends.
var never = time.Date(9000, time.January, 1, 0, 0, 0, 0, time.UTC)

func later(a, b time.Time) time.Time {
	if a.After(b) {
		return a
	}
	return b
}
