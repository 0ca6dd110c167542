package pullcheck

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/google/go-github/v66/github"

	"github.com/klaud-policy/klaud-policy/engine/internal/client/githubapi"
)

// Subject is what to check: a pull request or a merge group.
type Subject struct {
	// Pull is the pull request's number. A merge group has that of its last one.
	Pull int
	// Head is the commit that the event was about. A pull request's live head takes its place,
	// unless that cannot be read.
	Head string
	// Run is the workflow run that the event was about. Lists may not show it yet.
	Run int64
	// Group is set for a merge group.
	Group *Group

	// source is the branch of Run, from which resolve finds the pull request.
	source githubapi.Tip
}

// Group is a merge queue's candidate for its base branch.
type Group struct {
	Branch string
	// Base is the commit below the whole group, and Parent the one below its last pull request.
	Base, Parent string
}

// ErrNoPull means that an event is about no open pull request, so there is nothing to check.
var ErrNoPull = errors.New("the event is about no open pull request")

var (
	commitID = regexp.MustCompile(`^[0-9a-f]{40}([0-9a-f]{24})?$`)
	queueRef = regexp.MustCompile(`gh-readonly-queue/.+/pr-(\d{1,9})-([0-9a-f]+)$`)
)

// ReadEvent finds the subject of a webhook payload. It takes only numbers and commit ids from it:
// a payload is as old as its event, so the rest is read live.
func ReadEvent(payload []byte) (Subject, error) {
	var event struct {
		Pull  *github.PullRequest `json:"pull_request"`
		Issue *github.Issue       `json:"issue"`
		Run   *github.WorkflowRun `json:"workflow_run"`
		Group *github.MergeGroup  `json:"merge_group"`
	}
	if err := json.Unmarshal(payload, &event); err != nil {
		return Subject{}, fmt.Errorf("not a webhook payload: %w", err)
	}
	switch {
	case event.Group != nil:
		return groupSubject(event.Group)
	case event.Pull.GetNumber() > 0:
		return Subject{Pull: event.Pull.GetNumber(), Head: commitID.FindString(event.Pull.GetHead().GetSHA())}, nil
	case event.Issue != nil && event.Issue.IsPullRequest():
		return Subject{Pull: event.Issue.GetNumber()}, nil
	case event.Run.GetEvent() == "pull_request":
		source := githubapi.Tip{Repository: event.Run.GetHeadRepository().GetFullName(), Branch: event.Run.GetHeadBranch()}
		return Subject{Head: commitID.FindString(event.Run.GetHeadSHA()), Run: event.Run.GetID(), source: source}, nil
	case event.Issue != nil || event.Run != nil:
		return Subject{}, ErrNoPull
	default:
		return Subject{}, errors.New("the payload is not of a pull request, a comment, a workflow run or a merge group")
	}
}

func groupSubject(event *github.MergeGroup) (Subject, error) {
	group := &Group{Branch: strings.TrimPrefix(event.GetBaseRef(), "refs/heads/"), Base: event.GetBaseSHA(), Parent: event.GetBaseSHA()}
	subject := Subject{Head: event.GetHeadSHA(), Group: group}
	if !commitID.MatchString(subject.Head) || !commitID.MatchString(group.Base) || group.Branch == "" {
		return Subject{}, errors.New("the merge group lacks its head_sha, base_sha or base_ref")
	}
	if match := queueRef.FindStringSubmatch(event.GetHeadRef()); match != nil {
		subject.Pull, _ = strconv.Atoi(match[1]) // nine digits fit
		if commitID.MatchString(match[2]) {
			group.Parent = match[2]
		}
	}
	return subject, nil
}

// resolve finds the pull request of a workflow run, whose payload names none for a fork.
func (s Subject) resolve(ctx context.Context, api *githubapi.Reader) (Subject, error) {
	if s.Pull != 0 || s.Group != nil {
		return s, nil
	}
	pulls, err := api.Pulls(ctx, githubapi.PullFilter{Owner: strings.Split(s.source.Repository, "/")[0], Branch: s.source.Branch})
	if err != nil {
		return s, err
	}
	for _, pull := range pulls {
		if pull.Head.Branch == s.source.Branch && strings.EqualFold(pull.Head.Repository, s.source.Repository) {
			s.Pull = pull.Number
			return s, nil
		}
	}
	return s, ErrNoPull
}
