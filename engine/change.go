package engine

import (
	"cmp"
	"context"

	"github.com/klaud-policy/klaud-policy/engine/internal/check"
	"github.com/klaud-policy/klaud-policy/engine/internal/gitrepo"
)

// localChange works out the commits and the pull request that flags and an event name.
func localChange(ctx context.Context, repo *gitrepo.Repo, base, head, eventFile string) (change check.Change, err error) {
	var event check.Event
	if eventFile != "" {
		if event, err = check.ReadEvent(eventFile); err != nil {
			return change, err
		}
	}
	change = check.Change{Repo: repo, Pull: event.Pull}
	if head = cmp.Or(head, event.HeadSHA); head != "" {
		if change.Head, err = repo.Resolve(head); err != nil {
			return change, err
		}
	}
	if base == "" {
		if base, err = eventBase(ctx, repo, event, change.Head); err != nil {
			return change, err
		}
	}
	change.Base, err = repo.Resolve(base)
	return change, err
}

// eventBase prefers the base branch's tip, since GitHub lets a payload's base.sha go stale,
// unless our copy of the branch is older still or has already merged the head.
func eventBase(ctx context.Context, repo *gitrepo.Repo, event check.Event, head string) (string, error) {
	contains := func(tip, commit string) bool {
		shared, err := repo.MergeBase(ctx, tip, commit)
		return err == nil && shared == commit
	}
	for _, name := range []string{"origin/" + event.BaseRef, event.BaseRef} {
		tip, err := repo.Resolve(name)
		if err == nil && event.BaseRef != "" && (event.BaseSHA == "" || (contains(tip, event.BaseSHA) && !contains(tip, head))) {
			return tip, nil
		}
	}
	if event.BaseSHA != "" {
		return event.BaseSHA, nil
	}
	return repo.DefaultBranch()
}
