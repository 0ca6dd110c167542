package simulate

import (
	"slices"
	"time"
)

const (
	// schedule is how often the engine reconciles when nothing prompts it.
	schedule = time.Hour
	// longestQuiet ends the simulation of a policy that waits for ever.
	longestQuiet = 60 * 24 * time.Hour
	// hourlyFor is how long a quiet lifecycle is reconciled on schedule. After that the strides grow.
	hourlyFor = 72 * time.Hour
)

// appointment is something that the scenario makes happen at a time.
type appointment struct {
	at time.Time
	do func()
}

// after puts something on the agenda.
func (w *world) after(d time.Duration, do func()) {
	at := w.github.Now().Add(w.github.Shorten(d))
	w.mu.Lock()
	defer w.mu.Unlock()
	w.agenda = append(w.agenda, appointment{at, do})
	slices.SortStableFunc(w.agenda, func(a, b appointment) int { return a.at.Compare(b.at) })
}

// untilNextEvent returns the time until something happens by itself, on GitHub or on the agenda.
func (w *world) untilNextEvent() (wait time.Duration, found bool) {
	wait, found = w.github.UntilNext()
	if len(w.agenda) > 0 {
		if due := max(0, w.agenda[0].at.Sub(w.github.Now())); !found || due < wait {
			return due, true
		}
	}
	return wait, found
}

// untilWake returns the time until the engine looks again unprompted: when its last decision asked for, or on schedule.
func (w *world) untilWake(quiet time.Duration) time.Duration {
	if quiet > hourlyFor {
		return max(schedule, (quiet - hourlyFor).Truncate(time.Hour))
	}
	if wait := w.last.Until.Sub(w.github.Now()); wait > 0 {
		return min(wait, schedule)
	}
	return schedule
}

// pass lets time pass, and keeps the appointments that have fallen due.
func (w *world) pass(d time.Duration) {
	w.github.Advance(d)
	for len(w.agenda) > 0 && !w.agenda[0].at.After(w.github.Now()) {
		due := w.agenda[0]
		w.agenda = w.agenda[1:]
		due.do()
	}
}
