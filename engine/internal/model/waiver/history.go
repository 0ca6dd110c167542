package waiver

import (
	"time"
)

// Sighting is GitHub's own record that a commit was a pull request's head at some time.
// A commit's dates are no such record: whoever makes the commit chooses them.
type Sighting struct {
	// SHA is empty when all that is known is that the head changed.
	SHA string
	At  time.Time
	// Forced marks a force push.
	Forced bool
}

// History is the sightings of one pull request, in any order.
type History []Sighting

// HeadAt returns the commit last seen as the head before t, or "" if that is in doubt. A sighting
// follows its push, so the answer can be too old a head, but never one that was yet to be pushed.
func (h History) HeadAt(t time.Time) string {
	var last Sighting
	for _, seen := range h {
		switch {
		case !seen.At.Before(t):
			if seen.Forced { // A later force push may have removed the commit that was the head at t.
				return ""
			}
		case seen.At.After(last.At):
			last = seen
		case seen.At.Equal(last.At) && seen.SHA != last.SHA:
			last.SHA = "" // Two heads were seen in one second, in an unknown order.
		}
	}
	return last.SHA
}
