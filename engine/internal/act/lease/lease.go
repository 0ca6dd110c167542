// Package lease gives one process at a time the right to write, through a branch that is only
// ever moved by compare-and-swap. The lease expires, in case its holder crashes. A later process
// in the same clone can tell that the holder is dead, and need not wait for that.
package lease

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/klaud-policy/klaud-policy/engine/internal/client"
	"github.com/klaud-policy/klaud-policy/engine/internal/client/gitrepo"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/lifecycle"
)

// ErrHeld means that another process holds the lease.
var ErrHeld = errors.New("another run holds the lease")

// ErrExpired means that our own lease is too near its end to write under.
var ErrExpired = errors.New("the lease has run out")

// margin covers a write that is on its way, and clocks that disagree.
const margin = time.Minute

// terms is the message of the lease's commit.
type terms struct {
	Version int       `json:"version"`
	Owner   string    `json:"owner"`
	Expires time.Time `json:"expires"`
}

// Lease is held until Release or its expiry.
type Lease struct {
	writer         *client.Writer
	bot            string
	branch, commit string
	expires        time.Time
}

// Hold runs work under the named lease, and cancels it when the lease is about to end.
func Hold(ctx context.Context, w *client.Writer, settings lifecycle.Settings, name string, work func(context.Context, *Lease) error) error {
	term := time.Duration(settings.LeaseMinutes) * time.Minute
	l := &Lease{writer: w, bot: settings.Bot, branch: settings.Branches.Lease + name, expires: w.Clock.Now().Add(term)}
	if err := l.commitTerms(ctx); err != nil {
		return err
	}
	defer w.Repo.Lock(l.commit)()
	if err := l.take(ctx); err != nil {
		return err
	}
	bounded, cancel := context.WithTimeoutCause(ctx, term-margin, ErrExpired)
	defer cancel()
	err := work(bounded, l)
	return errors.Join(err, l.release(ctx))
}

// Check fails when the lease is too near its end for another write.
func (l *Lease) Check() error {
	if l.writer.Clock.Now().Add(margin).After(l.expires) {
		return ErrExpired
	}
	return nil
}

func (l *Lease) commitTerms(ctx context.Context) error {
	message, err := json.Marshal(terms{Version: 1, Owner: rand.Text(), Expires: l.expires})
	if err != nil {
		return err
	}
	// With no files the commit has no workflows, so its push starts none.
	l.commit, err = l.writer.Commit(ctx, l.bot, gitrepo.NewCommit{Message: string(message)})
	return err
}

func (l *Lease) take(ctx context.Context) error {
	err := l.writer.Push(ctx, l.branch, l.commit, "")
	if errors.Is(err, gitrepo.ErrLeaseLost) {
		err = l.takeOver(ctx)
	}
	if errors.Is(err, gitrepo.ErrLeaseLost) {
		return ErrHeld
	}
	return err
}

func (l *Lease) takeOver(ctx context.Context) error {
	held, err := l.writer.Tip(ctx, l.branch)
	if err != nil {
		return err
	}
	if held == nil {
		return l.writer.Push(ctx, l.branch, l.commit, "")
	}
	var theirs terms
	if err := json.Unmarshal([]byte(held.Message), &theirs); err != nil || theirs.Expires.IsZero() {
		return fmt.Errorf("the branch %s is not a lease; delete or rename it", l.branch)
	}
	if !l.writer.Repo.ClearAbandoned(held.ID) && l.writer.Clock.Now().Before(theirs.Expires) {
		return fmt.Errorf("%w %s until %s", ErrHeld, l.branch, theirs.Expires.Format(time.RFC3339))
	}
	return l.writer.Push(ctx, l.branch, l.commit, held.ID)
}

// release outlasts an interrupt, so that Ctrl-C does not hold up the next reconcile.
func (l *Lease) release(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), margin)
	defer cancel()
	if err := l.writer.Push(ctx, l.branch, "", l.commit); err != nil && !errors.Is(err, gitrepo.ErrLeaseLost) {
		return fmt.Errorf("releasing the lease: %w", err)
	}
	return nil
}
