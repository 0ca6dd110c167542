// Package pullstate gathers what only GitHub knows about a pull request that is being checked:
// its present text and labels, its sweeps and its waivers.
package pullstate

import (
	"cmp"
	"context"
	"errors"
	"strings"

	"github.com/klaud-policy/klaud-policy/engine/internal/client"
	"github.com/klaud-policy/klaud-policy/engine/internal/client/githubapi"
	"github.com/klaud-policy/klaud-policy/engine/internal/observe/webhook"
)

// Subject is what to check: a pull request or a merge group.
type Subject struct {
	// Pull is the pull request's number. A merge group has that of its last one.
	Pull int
	// Head is the commit that the event was about. A pull request's live head takes its place,
	// unless that cannot be read.
	Head string
	// Run is the workflow run that the event was about. Lists may not show it yet.
	Run *webhook.Run
	// Push is set for a push to the pull request, and for the end of its draft. Both start the sweep workflow too.
	Push *Push
	// Group is set for a merge group.
	Group *Group
}

// Push is a pull request as the sweep workflow saw it.
type Push struct {
	Head   string
	Labels []string
}

// Group is a merge queue's candidate for its base branch.
type Group struct {
	Branch string
	// Base is the commit below the whole group, and Parent the one below its last pull request.
	Base, Parent string
}

// ErrNoPull means that an event is about no open pull request, so there is nothing to check.
var ErrNoPull = errors.New("the event is about no open pull request")

// SubjectOf takes only numbers, commit ids and the labels of a push from an event. The rest is read live.
func SubjectOf(event webhook.Event) (Subject, error) {
	subject := Subject{Pull: event.Number, Head: commitOrNone(event.HeadSHA), Run: event.Run}
	switch {
	case event.Group != nil:
		if subject.Head == "" || !client.IsCommitID(event.BaseSHA) || event.BaseRef == "" {
			return Subject{}, errors.New("the merge group lacks its head_sha, base_sha or base_ref")
		}
		subject.Group = &Group{Branch: event.BaseRef, Base: event.BaseSHA, Parent: cmp.Or(commitOrNone(event.Group.Parent), event.BaseSHA)}
	case event.Pull != nil && event.Number <= 0:
		return Subject{}, errors.New("the payload's pull request has no number")
	case event.Pull != nil && (event.Action == "synchronize" || event.Action == "ready_for_review"):
		subject.Push = &Push{Head: subject.Head, Labels: event.Pull.Labels}
	case event.Run != nil && event.Run.Event == "pull_request":
		subject.Pull, subject.Head = event.Run.Pull, commitOrNone(event.Run.Source.SHA)
	case event.Run != nil && event.Run.Event == "workflow_dispatch":
	case event.Number <= 0:
		return Subject{}, ErrNoPull
	}
	return subject, nil
}

func commitOrNone(text string) string {
	if client.IsCommitID(text) {
		return text
	}
	return ""
}

// PullOfBranch finds the open pull request of a branch. A workflow run's payload names none for a fork.
func PullOfBranch(ctx context.Context, api *githubapi.Reader, source githubapi.Tip) (int, error) {
	pulls, err := api.Pulls(ctx, githubapi.PullFilter{Owner: strings.Split(source.Repository, "/")[0], Branch: source.Branch})
	for _, pull := range pulls {
		if pull.Head.Branch == source.Branch && strings.EqualFold(pull.Head.Repository, source.Repository) {
			return pull.Number, nil
		}
	}
	return 0, cmp.Or(err, ErrNoPull)
}
