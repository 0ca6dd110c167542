package lease_test

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/klaud-policy/klaud-policy/engine/internal/act/lease"
	"github.com/klaud-policy/klaud-policy/engine/internal/base/testkit"
	"github.com/klaud-policy/klaud-policy/engine/internal/client"
	"github.com/klaud-policy/klaud-policy/engine/internal/client/githubapi"
	"github.com/klaud-policy/klaud-policy/engine/internal/client/gitrepo"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/lifecycle"
	"github.com/klaud-policy/klaud-policy/engine/internal/sim/githubsim"
	"github.com/klaud-policy/klaud-policy/engine/internal/sim/githubsim/githubtest"
)

const branch = "lease-7"

type work = func(context.Context, *lease.Lease) error

// newHolder returns a GitHub, and a function that runs work under the lease on branch for 20 minutes.
func newHolder(t *testing.T) (*githubtest.Server, func(context.Context, work) error) {
	t.Helper()
	return newHolderIn(t, filepath.Join(t.TempDir(), "clone.git"))
}

func newHolderIn(t *testing.T, dir string) (*githubtest.Server, func(context.Context, work) error) {
	t.Helper()
	github := githubtest.New(t, githubsim.Options{})
	github.As(githubtest.Maintainer).Push(githubsim.Commit{Branch: "main", Message: "Import"})
	clone := testkit.Must(gitrepo.Init(t.Context(), dir))
	t.Cleanup(clone.Close)
	config := github.Config(githubtest.Bot)
	connection := client.Connection{GitHub: testkit.Must(githubapi.NewReader(config)), Repo: clone, Remote: gitrepo.Remote{URL: github.Dir()}, Clock: github}
	writer := testkit.Must(connection.Writer(config))
	settings := lifecycle.Settings{Bot: githubtest.Bot, LeaseMinutes: 20}
	settings.Branches.Lease = "lease-"
	return github, func(ctx context.Context, do work) error { return lease.Hold(ctx, writer, settings, "7", do) }
}

func forbidden(context.Context, *lease.Lease) error { return errors.New("the work ran") }

func TestOneHolderAtATime(t *testing.T) {
	t.Parallel()
	github, hold := newHolder(t)
	testkit.Is(t, hold(t.Context(), func(ctx context.Context, held *lease.Lease) error {
		github.Advance(18 * time.Minute)
		testkit.Is(t, hold(ctx, forbidden), lease.ErrHeld)
		return held.Check()
	}), nil)
	testkit.Equal(t, "the lease", github.State().Branches[branch], "")
}

func TestWritesEndBeforeAnotherCanTakeOver(t *testing.T) {
	t.Parallel()
	github, hold := newHolder(t)
	testkit.Is(t, hold(t.Context(), func(ctx context.Context, held *lease.Lease) error {
		github.Advance(19*time.Minute + time.Second)
		testkit.Is(t, held.Check(), lease.ErrExpired)
		testkit.Is(t, hold(ctx, forbidden), lease.ErrHeld)
		github.Advance(time.Minute)
		return hold(ctx, func(_ context.Context, next *lease.Lease) error { return next.Check() })
	}), nil)
}

func TestOnlyTheSameCloneKnowsThatTheHolderIsDead(t *testing.T) {
	t.Parallel()
	clone := filepath.Join(t.TempDir(), "clone.git")
	github, hold := newHolderIn(t, clone)
	testkit.Is(t, hold(t.Context(), func(ctx context.Context, _ *lease.Lease) error {
		lock := filepath.Join(clone, "klaud-policy-"+github.State().Branches[branch])
		// A holder in another clone has no file here.
		testkit.NoError(t, os.Remove(lock))
		testkit.Is(t, hold(ctx, forbidden), lease.ErrHeld)
		// One that was killed leaves its file behind, unlocked.
		testkit.NoError(t, os.WriteFile(lock, nil, 0o600))
		return hold(ctx, func(_ context.Context, next *lease.Lease) error { return next.Check() })
	}), nil)
	testkit.Equal(t, "files left", len(testkit.Must(filepath.Glob(filepath.Join(clone, "klaud-policy-*")))), 0)
}

func TestALateReleaseSparesTheNextHolder(t *testing.T) {
	t.Parallel()
	github, hold := newHolder(t)
	var next string
	testkit.Is(t, hold(t.Context(), func(context.Context, *lease.Lease) error {
		next = github.As(githubtest.Maintainer).Push(githubsim.Commit{Branch: branch, Message: `{"expires":"2100-01-01T00:00:00Z"}`})
		return nil
	}), nil)
	testkit.Equal(t, "the lease", github.State().Branches[branch], next)
}

func TestAnInterruptStillReleases(t *testing.T) {
	t.Parallel()
	github, hold := newHolder(t)
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	testkit.Is(t, hold(ctx, func(ctx context.Context, _ *lease.Lease) error {
		interrupt()
		return ctx.Err()
	}), context.Canceled)
	testkit.Equal(t, "the lease", github.State().Branches[branch], "")
}

func TestABranchThatIsNoLeaseIsKept(t *testing.T) {
	t.Parallel()
	github, hold := newHolder(t)
	theirs := github.As(githubtest.Maintainer).Push(githubsim.Commit{Branch: branch, Message: "Someone's work"})
	testkit.Contains(t, fmt.Sprint(hold(t.Context(), forbidden)), branch+" is not a lease")
	testkit.Equal(t, "the branch", github.State().Branches[branch], theirs)
}
