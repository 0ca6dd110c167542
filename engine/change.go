package engine

import (
	"cmp"
	"context"
	"strings"

	"github.com/klaud-policy/klaud-policy/engine/internal/client/gitrepo"
	"github.com/klaud-policy/klaud-policy/engine/internal/observe/change"
)

// localChange works out the commits and the pull request that flags and an event name.
func localChange(ctx context.Context, repo *gitrepo.Repo, base, head, eventFile string) (commits change.Commits, err error) {
	var event change.Event
	if eventFile != "" {
		if event, err = change.ReadEvent(eventFile); err != nil {
			return commits, err
		}
	}
	commits = change.Commits{Repo: repo, Pull: event.Pull}
	if head = cmp.Or(head, event.HeadSHA); head != "" {
		if commits.Head, err = repo.Resolve(head); err != nil {
			return commits, repo.Explain(ctx, err)
		}
	}
	if base == "" {
		if base, err = eventBase(ctx, repo, event, commits.Head); err != nil {
			return commits, repo.Explain(ctx, err)
		}
	}
	commits.Base, err = repo.Resolve(base)
	commits.BaseName, commits.HeadName = nameOf(base, commits.Base), nameOf(head, commits.Head)
	return commits, repo.Explain(ctx, err)
}

// nameOf returns the revision that named a commit, or "" if that was only its id.
func nameOf(revision, id string) string {
	if strings.HasPrefix(id, revision) {
		return ""
	}
	return revision
}

// eventBase prefers the base branch's tip, since GitHub lets a payload's base.sha go stale,
// unless our copy of the branch is older still or has already merged the head.
func eventBase(ctx context.Context, repo *gitrepo.Repo, event change.Event, head string) (string, error) {
	contains := func(tip, commit string) bool {
		shared, err := repo.MergeBase(ctx, tip, commit)
		return err == nil && shared == commit
	}
	for _, name := range []string{"origin/" + event.BaseRef, event.BaseRef} {
		tip, err := repo.Resolve(name)
		if err == nil && event.BaseRef != "" && (event.BaseSHA == "" || (contains(tip, event.BaseSHA) && !contains(tip, head))) {
			return name, nil
		}
	}
	if event.BaseSHA != "" {
		return event.BaseSHA, nil
	}
	return repo.DefaultBranch()
}
