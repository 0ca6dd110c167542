package engine

import (
	"cmp"

	"github.com/klaud-policy/klaud-policy/engine/internal/check"
	"github.com/klaud-policy/klaud-policy/engine/internal/gitrepo"
)

// localChange works out the commits and the pull request that flags and an event name.
func localChange(repo *gitrepo.Repo, base, head, eventFile string) (change check.Change, err error) {
	var event check.Event
	if eventFile != "" {
		if event, err = check.ReadEvent(eventFile); err != nil {
			return change, err
		}
	}
	change = check.Change{Repo: repo, Pull: event.Pull}
	if base == "" {
		if base, err = eventBase(repo, event); err != nil {
			return change, err
		}
	}
	if change.Base, err = repo.Resolve(base); err != nil {
		return change, err
	}
	if head = cmp.Or(head, event.HeadSHA); head != "" {
		change.Head, err = repo.Resolve(head)
	}
	return change, err
}

func eventBase(repo *gitrepo.Repo, event check.Event) (string, error) {
	if event.BaseSHA != "" {
		return event.BaseSHA, nil
	}
	for _, name := range []string{"origin/" + event.BaseRef, event.BaseRef} {
		if _, err := repo.Resolve(name); err == nil && event.BaseRef != "" {
			return name, nil
		}
	}
	return repo.DefaultBranch()
}
