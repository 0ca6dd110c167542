package change

import (
	"encoding/json"
	"fmt"

	"github.com/google/go-github/v66/github"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/textfile"
)

// Event is what a webhook payload says about a change.
type Event struct {
	// Pull is nil for a merge group.
	Pull *Pull
	// BaseRef is the target branch. The commit ids may be empty, and BaseSHA stale.
	BaseRef, BaseSHA, HeadSHA string
}

// ReadEvent reads the payload of a pull request or merge group event.
func ReadEvent(path string) (Event, error) {
	data, err := textfile.Read(path)
	if err != nil {
		return Event{}, err
	}
	var payload struct {
		Number      int                 `json:"number"`
		PullRequest *github.PullRequest `json:"pull_request"`
		MergeGroup  *github.MergeGroup  `json:"merge_group"`
		Repository  *github.Repository  `json:"repository"`
	}
	if err := json.Unmarshal(data, &payload); err != nil {
		return Event{}, fmt.Errorf("%s is not a webhook payload: %w", path, err)
	}
	if group := payload.MergeGroup; group != nil {
		return Event{BaseSHA: group.GetBaseSHA(), HeadSHA: group.GetHeadSHA()}, nil
	}
	request := payload.PullRequest
	if request == nil {
		return Event{}, fmt.Errorf("%s has neither pull_request nor merge_group; for other events use --pr", path)
	}
	pull := &Pull{
		Number: max(request.GetNumber(), payload.Number), Repository: payload.Repository.GetFullName(),
		Title: request.GetTitle(), Body: request.GetBody(), Author: request.GetUser().GetLogin(), Draft: request.GetDraft(),
	}
	for _, label := range request.Labels {
		pull.Labels = append(pull.Labels, label.GetName())
	}
	return Event{Pull: pull, BaseRef: request.GetBase().GetRef(), BaseSHA: request.GetBase().GetSHA(), HeadSHA: request.GetHead().GetSHA()}, nil
}
