// Package webhook reads the payloads of the GitHub events that start a check.
package webhook

import (
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/google/go-github/v66/github"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/textfile"
	"github.com/klaud-policy/klaud-policy/engine/internal/client/githubapi"
	"github.com/klaud-policy/klaud-policy/engine/internal/observe/change"
)

// Event is what a payload says. Anyone who opens a pull request chooses parts of it, and it is as old as its event.
type Event struct {
	// Pull is set for an event of a pull request itself.
	Pull *change.Pull
	// Number is that of the pull request, also for a comment on one and for the last one of a merge group.
	Number int
	// BaseRef is the target branch. The commit ids may be empty, and BaseSHA may be stale.
	BaseRef, BaseSHA, HeadSHA string
	// Action is what happened to Pull.
	Action string
	// Group is set for a merge group.
	Group *Group
	// Run is set for an event of a workflow run.
	Run *Run
}

// Group is a merge queue's candidate for its base branch.
type Group struct {
	// Parent is the commit below the group's last pull request. It is empty if the group's name does not say.
	Parent string
}

// Run is a workflow run.
type Run struct {
	ID           int64
	Attempt      int
	Event, Title string
	// Pull is the repository's one open pull request from Source, or 0 if the payload does not tell.
	Pull int
	// DefaultBranch is the repository's. It may be empty.
	DefaultBranch string
	// Source is the branch that it was started for.
	Source githubapi.Tip
}

// ErrOtherEvent refuses a payload of a kind that never starts a check.
var ErrOtherEvent = errors.New("the payload is not of a pull request, a comment, a workflow run or a merge group")

var queueRef = regexp.MustCompile(`gh-readonly-queue/.+/pr-(\d{1,9})-([0-9a-f]+)$`)

// ReadFile reads the payload in a file.
func ReadFile(name string) (Event, error) {
	payload, err := textfile.Read(name)
	if err != nil {
		return Event{}, err
	}
	event, err := Read(payload)
	if err != nil {
		return event, fmt.Errorf("%s: %w", name, err)
	}
	return event, nil
}

// Read reads a payload. A comment on an issue gives an empty Event.
func Read(data []byte) (Event, error) {
	var payload struct {
		Action     string              `json:"action"`
		Number     int                 `json:"number"`
		Pull       *github.PullRequest `json:"pull_request"`
		Issue      *github.Issue       `json:"issue"`
		Run        *github.WorkflowRun `json:"workflow_run"`
		Group      *github.MergeGroup  `json:"merge_group"`
		Repository *github.Repository  `json:"repository"`
	}
	if err := json.Unmarshal(data, &payload); err != nil {
		return Event{}, fmt.Errorf("not a webhook payload: %w", err)
	}
	switch {
	case payload.Group != nil:
		return ofGroup(payload.Group), nil
	case payload.Pull != nil:
		event := ofPull(payload.Pull, payload.Number, payload.Repository.GetFullName())
		event.Action = payload.Action
		return event, nil
	case payload.Issue != nil && payload.Issue.IsPullRequest():
		return Event{Number: payload.Issue.GetNumber()}, nil
	case payload.Issue != nil:
		return Event{}, nil
	case payload.Run != nil:
		return Event{Run: ofRun(payload.Run, payload.Repository)}, nil
	}
	return Event{}, ErrOtherEvent
}

func ofRun(run *github.WorkflowRun, repository *github.Repository) *Run {
	described := &Run{
		ID: run.GetID(), Attempt: run.GetRunAttempt(), Event: run.GetEvent(), Title: run.GetDisplayTitle(), DefaultBranch: repository.GetDefaultBranch(),
		Source: githubapi.Tip{Repository: run.GetHeadRepository().GetFullName(), Branch: run.GetHeadBranch(), SHA: run.GetHeadSHA()},
	}
	// The list also has pull requests from this branch to other repositories, and none from a fork.
	if len(run.PullRequests) == 1 && repository.GetID() != 0 && run.PullRequests[0].GetBase().GetRepo().GetID() == repository.GetID() {
		described.Pull = max(run.PullRequests[0].GetNumber(), 0)
	}
	return described
}

func ofPull(request *github.PullRequest, number int, repository string) Event {
	pull := &change.Pull{
		Number: max(request.GetNumber(), number), Repository: repository,
		Title: request.GetTitle(), Body: request.GetBody(), Author: request.GetUser().GetLogin(), Draft: request.GetDraft(),
	}
	for _, label := range request.Labels {
		pull.Labels = append(pull.Labels, label.GetName())
	}
	base := request.GetBase()
	return Event{Pull: pull, Number: pull.Number, BaseRef: base.GetRef(), BaseSHA: base.GetSHA(), HeadSHA: request.GetHead().GetSHA()}
}

func ofGroup(group *github.MergeGroup) Event {
	event := Event{Group: &Group{}, BaseRef: strings.TrimPrefix(group.GetBaseRef(), "refs/heads/"), BaseSHA: group.GetBaseSHA(), HeadSHA: group.GetHeadSHA()}
	if match := queueRef.FindStringSubmatch(group.GetHeadRef()); match != nil {
		event.Number, _ = strconv.Atoi(match[1]) // Nine digits fit.
		event.Group.Parent = match[2]
	}
	return event
}
