package observe

import (
	"context"
	"reflect"
	"slices"
	"time"

	"github.com/klaud-policy/klaud-policy/engine/internal/client/githubapi"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/conversation"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/snapshot"
)

// shareFor is how long an answer may be used again. GitHub's own lists of runs lag by as much.
const shareFor = 2 * time.Minute

// answer is what GitHub said, and when it was asked.
type answer struct {
	value any
	asked time.Time
}

// shared asks GitHub, unless reuse is set and the same has just been asked.
func shared[T any](o *Observer, reuse bool, question string, ask func() (T, error)) (T, error) {
	if value, found := recent[T](o, question); found && reuse {
		return value, nil
	}
	asked := o.Clock.Now()
	value, err := ask()
	if err == nil {
		if o.answers == nil {
			o.answers = map[string]answer{}
		}
		o.answers[question] = answer{value, asked}
	}
	return value, err
}

func recent[T any](o *Observer, question string) (T, bool) {
	known := o.answers[question]
	value, found := known.value.(T)
	return value, found && o.Clock.Now().Sub(known.asked) < shareFor
}

const openPullsQuestion = "open pulls"

// openPulls lists the open pull requests, which spares the first look at each a call.
func (o *Observer) openPulls(ctx context.Context) ([]githubapi.Pull, error) {
	return shared(o, false, openPullsQuestion, func() ([]githubapi.Pull, error) { return o.GitHub.Pulls(ctx, githubapi.PullFilter{}) })
}

// readPull takes the first look at a pull request from the list of open ones, if that is recent.
// Nothing is written on a first look: under the lease the reconciler looks again.
func (o *Observer) readPull(ctx context.Context, number int) (githubapi.Pull, error) {
	open, fresh := recent[[]githubapi.Pull](o, openPullsQuestion)
	_, lookedAt := o.firstLooks[number]
	if i := slices.IndexFunc(open, func(pull githubapi.Pull) bool { return pull.Number == number }); fresh && !lookedAt && i >= 0 {
		return open[i], nil
	}
	return o.GitHub.Pull(ctx, number)
}

// firstLook is what the first look at a pull request saw.
type firstLook struct {
	pull     snapshot.Pull
	comments []conversation.Comment
}

// mayReuse reports whether recent lists of runs and the base's tip will do for this look. They do for
// the first, and for the second if the pull request and its ledger show that nobody has acted since.
func (o *Observer) mayReuse(seen *Observation) bool {
	if o.firstLooks == nil {
		o.firstLooks = map[int]*firstLook{}
	}
	now := &firstLook{seen.Snapshot.Pull, seen.Comments}
	first, lookedAt := o.firstLooks[seen.Pull.Number]
	if !lookedAt {
		o.firstLooks[seen.Pull.Number] = now
		return true
	}
	o.firstLooks[seen.Pull.Number] = nil
	return reflect.DeepEqual(first, now)
}
