// Package observe gathers the snapshot of a pull request. It only reads, and anything that it
// cannot read is an error or a stated unknown, never evidence.
package observe

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/klaud-policy/klaud-policy/engine/internal/client"
	"github.com/klaud-policy/klaud-policy/engine/internal/client/githubapi"
	"github.com/klaud-policy/klaud-policy/engine/internal/client/registry"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/conversation"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/i18n"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/lifecycle"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/report"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/results"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/snapshot"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/waiver"
	"github.com/klaud-policy/klaud-policy/engine/internal/observe/classify"
	"github.com/klaud-policy/klaud-policy/engine/internal/observe/sweep"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
	"github.com/klaud-policy/klaud-policy/engine/internal/project/family"
)

// Observer takes snapshots of one repository's pull requests. It remembers what cannot change,
// such as an ended job's cause, and briefly what all pull requests have in common.
type Observer struct {
	*client.Connection
	Policy   *policy.Policy
	Settings lifecycle.Settings
	Index    *family.Index
	Sweeps   *sweep.Reader
	Registry registry.Source
	// Mask hides the secrets in text that goes into a snapshot.
	Mask func(string) string
	// Check returns what check finds in head, as a draft of the pull request and before waivers.
	Check func(ctx context.Context, base, head string, pull githubapi.Pull) ([]report.Finding, error)

	actor      string
	limits     *limits
	signatures *classify.Signatures
	ended      map[attemptID]*endedRun
	answers    map[string]answer
	// firstLooks holds nil for a pull request that has had its second look.
	firstLooks map[int]*firstLook
	// lastNotFree is the reading of the telemetry that last led to a second one.
	lastNotFree reading
}

type attemptID struct {
	run     int64
	attempt int
}

// Observation is a snapshot, with what the observer needs to add to it.
type Observation struct {
	Snapshot snapshot.Snapshot
	Pull     githubapi.Pull
	Comments []conversation.Comment
	// Runs holds GitHub's view of the snapshot's runs.
	Runs map[int64]githubapi.Run
	// Main is the base branch's tip.
	Main string

	commitTimes []time.Time
	// reuse is true when recent answers may stand in for new calls.
	reuse bool
}

// Actor returns the account that the token acts as.
func (o *Observer) Actor(ctx context.Context) (_ string, err error) {
	if o.actor == "" {
		o.actor, err = o.GitHub.Viewer(ctx)
	}
	return o.actor, err
}

// Observe returns the whole snapshot of a pull request.
func (o *Observer) Observe(ctx context.Context, number int) (*Observation, error) {
	seen, err := o.Glance(ctx, number)
	if err != nil {
		return nil, err
	}
	return seen, o.Complete(ctx, seen)
}

// Glance reads the pull request, its ledger, commits and runs: a few calls, and enough to know
// whether there is anything to do. [Observer.Complete] adds the evidence.
func (o *Observer) Glance(ctx context.Context, number int) (*Observation, error) {
	actor, err := o.Actor(ctx)
	if err != nil {
		return nil, err
	}
	if err := o.checkQuota(); err != nil {
		return nil, err
	}
	seen := &Observation{Runs: map[int64]githubapi.Run{}}
	if seen.Pull, err = o.readPull(ctx, number); err != nil {
		return nil, err
	}
	// The time comes before the run lists, so that a grace period is never thought over too soon.
	now := o.Clock.Now().UTC().Truncate(time.Second)
	seen.Snapshot = snapshot.Snapshot{
		Version: snapshot.Version, Time: now, Repository: o.GitHub.FullName(), Actor: actor,
		Pull: summarize(seen.Pull), Waivers: waiver.Offline(now),
	}
	if seen.Pull.FromFork() {
		return seen, nil
	}
	if seen.Comments, err = o.GitHub.Comments(ctx, number); err != nil {
		return nil, err
	}
	seen.reuse = o.mayReuse(seen)
	// What follows this look may add to the comments.
	delete(o.answers, failuresQuestion(number))
	if err := o.identify(ctx, seen); err != nil || seen.Snapshot.Candidate == nil {
		return seen, err
	}
	for _, read := range []func(context.Context, *Observation) error{o.readCommits, o.readRuns, o.readWaivers} {
		if err := read(ctx, seen); err != nil {
			return nil, err
		}
	}
	return seen, nil
}

func summarize(pull githubapi.Pull) snapshot.Pull {
	return snapshot.Pull{
		Number: pull.Number, URL: pull.URL, State: pull.State(), Draft: pull.Draft, Author: pull.Author,
		Base: pull.Base.Branch, Branch: pull.Head.Branch, Head: pull.Head.SHA, Labels: slices.Sorted(slices.Values(pull.Labels)),
	}
}

// assume notes in the snapshot, once, a fact that cannot be known.
func (o *Observer) assume(seen *Observation, fact string, values i18n.Values) {
	unknown := snapshot.Unknown{Fact: fact, Why: o.Policy.Text("lifecycle.unknown."+fact, values).En}
	if !slices.Contains(seen.Snapshot.Unknown, unknown) {
		seen.Snapshot.Unknown = append(seen.Snapshot.Unknown, unknown)
	}
}

// gone reports whether a log or an artifact no longer exists. GitHub keeps no log for a lost runner.
func gone(err error) bool {
	return errors.Is(err, githubapi.ErrExpired) || errors.Is(err, githubapi.ErrNotFound) || errors.Is(err, results.ErrExpired)
}
