package engine

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/klaud-policy/klaud-policy/engine/internal/client/gitrepo"
	"github.com/klaud-policy/klaud-policy/engine/internal/observe/change"
	"github.com/klaud-policy/klaud-policy/engine/internal/observe/webhook"
)

// localChange works out the commits and the pull request that flags and an event name.
func localChange(ctx context.Context, repo *gitrepo.Repo, base, head, eventFile string) (commits change.Commits, err error) {
	var event webhook.Event
	if eventFile != "" {
		if event, err = webhook.ReadFile(eventFile); err != nil && !errors.Is(err, webhook.ErrOtherEvent) {
			return commits, err
		}
		if event.Pull == nil && event.Group == nil {
			return commits, fmt.Errorf("%s has neither pull_request nor merge_group; for other events use --pr", eventFile)
		}
		if event.Group != nil { // A group is judged against the commit below it, wherever the branch is now.
			event.BaseRef = ""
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
func eventBase(ctx context.Context, repo *gitrepo.Repo, event webhook.Event, head string) (string, error) {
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
