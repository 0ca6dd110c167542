package act

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/conversation"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/decision"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/i18n"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/record"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/snapshot"
	"github.com/klaud-policy/klaud-policy/engine/internal/render/pulltext"
)

// ownComment returns the bot's first comment that matches, or nil.
func (j *job) ownComment(ctx context.Context, matches func(body string) bool) (*conversation.Comment, error) {
	if j.comments == nil {
		listed, err := j.GitHub.Comments(ctx, j.snapshot.Pull.Number)
		if err != nil {
			return nil, err
		}
		j.comments = append([]conversation.Comment{}, listed...)
	}
	for i, comment := range j.comments {
		if strings.EqualFold(comment.Author, j.Settings.Bot) && matches(comment.Body) {
			return &j.comments[i], nil
		}
	}
	return nil, nil
}

func (j *job) postUse(ctx context.Context, run int64) error {
	command := fmt.Sprintf("/use %d", run)
	if existing, err := j.ownComment(ctx, func(body string) bool { return strings.TrimSpace(body) == command }); existing != nil || err != nil {
		return err
	}
	return j.create(ctx, command)
}

func (j *job) create(ctx context.Context, body string) error {
	return j.write(ctx, func() error {
		comment, err := j.API.CreateComment(ctx, j.snapshot.Pull.Number, body)
		j.comments = append(j.comments, comment)
		return err
	})
}

// post writes a comment that starts with a marker, in place of the one that has the same marker.
func (j *job) post(ctx context.Context, body string) error {
	return j.postOver(ctx, body, "")
}

// postOver is post, but it takes the comment with another marker before it adds a new one.
func (j *job) postOver(ctx context.Context, body, otherMarker string) error {
	marked := func(marker string) (*conversation.Comment, error) {
		return j.ownComment(ctx, func(other string) bool { return record.Marker(other) == marker })
	}
	existing, err := marked(record.Marker(body))
	if existing == nil && err == nil && otherMarker != "" {
		existing, err = marked(otherMarker)
	}
	switch {
	case err != nil:
		return err
	case existing == nil:
		return j.create(ctx, body)
	case existing.Body == body:
		return nil
	}
	if err := j.write(ctx, func() error { return j.API.EditComment(ctx, existing.ID, body) }); err != nil {
		return err
	}
	existing.Body = body
	return nil
}

func (j *job) evidence() pulltext.Evidence {
	budget := j.decision.Budget
	evidence := pulltext.Evidence{Findings: j.decision.Findings, Hours: pulltext.GPUHours{Spent: budget.GPUHours, Budget: budget.MaxGPUHours}}
	if cause := j.decision.Cause; cause != nil && cause.Failure != nil {
		evidence.Log = cause.Failure.Excerpt
	}
	return evidence
}

// postEvidence says why the lifecycle pauses and asks the code owners, in one comment for each head.
func (j *job) postEvidence(ctx context.Context) error {
	hidden, err := record.Encode("pause:"+j.snapshot.Pull.Head, j.decision.Rule)
	if err != nil {
		return err
	}
	var owners []string
	if j.snapshot.Evidence != nil {
		owners = j.snapshot.Evidence.Owners
	}
	return j.post(ctx, hidden+j.Texts.Notice(j.decision.Outcome, j.decision.Text(), j.evidence(), owners...))
}

// postEnding writes upstream's cleanup or outcome record.
func (j *job) postEnding(ctx context.Context, which string) (err error) {
	s, owner := j.snapshot, j.ledger.Owner
	ending := record.Ending{Head: s.Pull.Head, Outcome: record.Outcome{
		Name: j.decision.Outcome, Phase: "targeted", PullRequest: s.Pull.Number, RepairsUsed: &j.decision.Budget.Repairs,
	}}
	for _, run := range s.Runs {
		if ending.Outcome.RunIDs = append(ending.Outcome.RunIDs, run.ID); run.Kind == snapshot.Sweep {
			ending.Outcome.Phase = "final-sweep"
		}
		if slices.ContainsFunc(j.decision.Steps, func(step decision.Step) bool { return step.Do == decision.DoUse && step.Run == run.ID }) {
			ending.Validation = &record.Validation{Head: run.Head, RunID: run.ID, RunAttempt: run.Attempt}
		}
	}
	var body string
	if which == decision.DoCleanup {
		body, err = j.Texts.Cleanup(owner, ending)
	} else {
		body, err = j.Texts.Outcome(owner, ending, j.cleanupReason(), j.evidence())
	}
	if err != nil {
		return err
	}
	return j.post(ctx, body)
}

// cleanupReason is the reason that began the cleanup, perhaps some reconciles ago. A validated candidate has none.
func (j *job) cleanupReason() i18n.Text {
	for _, r := range j.ledger.Records {
		if r.Action == j.decision.Action && r.Reason != nil {
			return *r.Reason
		}
	}
	return i18n.Text{}
}
