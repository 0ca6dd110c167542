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
func (app *application) ownComment(ctx context.Context, matches func(body string) bool) (*conversation.Comment, error) {
	if app.comments == nil {
		listed, err := app.GitHub.Comments(ctx, app.snapshot.Pull.Number)
		if err != nil {
			return nil, err
		}
		app.comments = append([]conversation.Comment{}, listed...)
	}
	for i, comment := range app.comments {
		if strings.EqualFold(comment.Author, app.Settings.Bot) && matches(comment.Body) {
			return &app.comments[i], nil
		}
	}
	return nil, nil
}

func (app *application) postUse(ctx context.Context, run int64) error {
	command := fmt.Sprintf("/use %d", run)
	if existing, err := app.ownComment(ctx, func(body string) bool { return strings.TrimSpace(body) == command }); existing != nil || err != nil {
		return err
	}
	return app.create(ctx, command)
}

func (app *application) create(ctx context.Context, body string) error {
	return app.write(ctx, func() error {
		comment, err := app.API.CreateComment(ctx, app.snapshot.Pull.Number, body)
		app.comments = append(app.comments, comment)
		return err
	})
}

// post writes a comment that starts with a marker, in place of the one that has the same marker.
func (app *application) post(ctx context.Context, body string) error {
	return app.postOver(ctx, body, "")
}

// postOver is post, but it takes the comment with another marker before it adds a new one.
func (app *application) postOver(ctx context.Context, body, otherMarker string) error {
	marked := func(marker string) (*conversation.Comment, error) {
		return app.ownComment(ctx, func(other string) bool { return record.Marker(other) == marker })
	}
	existing, err := marked(record.Marker(body))
	if existing == nil && err == nil && otherMarker != "" {
		existing, err = marked(otherMarker)
	}
	switch {
	case err != nil:
		return err
	case existing == nil:
		return app.create(ctx, body)
	case existing.Body == body:
		return nil
	}
	if err := app.write(ctx, func() error { return app.API.EditComment(ctx, existing.ID, body) }); err != nil {
		return err
	}
	existing.Body = body
	return nil
}

func (app *application) evidence() pulltext.Evidence {
	budget := app.decision.Budget
	evidence := pulltext.Evidence{Findings: app.decision.Findings, Hours: pulltext.GPUHours{Spent: budget.GPUHours, Budget: budget.MaxGPUHours}}
	if cause := app.decision.Cause; cause != nil && cause.Failure != nil {
		evidence.Log = cause.Failure.Excerpt
	}
	return evidence
}

// postEvidence says why the lifecycle pauses and asks the code owners, in one comment for each head.
func (app *application) postEvidence(ctx context.Context) error {
	hidden, err := record.Encode("pause:"+app.snapshot.Pull.Head, app.decision.Rule)
	if err != nil {
		return err
	}
	var owners []string
	if app.snapshot.Evidence != nil {
		owners = app.snapshot.Evidence.Owners
	}
	return app.post(ctx, hidden+app.Texts.Notice(app.decision.Outcome, app.decision.Text(), app.evidence(), owners...))
}

// postEnding writes upstream's cleanup or outcome record.
func (app *application) postEnding(ctx context.Context, which string) (err error) {
	s, owner := app.snapshot, app.ledger.Owner
	ending := record.Ending{Head: s.Pull.Head, Outcome: record.Outcome{
		Name: app.decision.Outcome, Phase: "targeted", PullRequest: s.Pull.Number, RepairsUsed: &app.decision.Budget.Repairs,
	}}
	for _, run := range s.Runs {
		if ending.Outcome.RunIDs = append(ending.Outcome.RunIDs, run.ID); run.Kind == snapshot.Sweep {
			ending.Outcome.Phase = "final-sweep"
		}
		if slices.ContainsFunc(app.decision.Steps, func(step decision.Step) bool { return step.Do == decision.DoUse && step.Run == run.ID }) {
			ending.Validation = &record.Validation{Head: run.Head, RunID: run.ID, RunAttempt: run.Attempt}
		}
	}
	var body string
	if which == decision.DoCleanup {
		body, err = app.Texts.Cleanup(owner, ending)
	} else {
		body, err = app.Texts.Outcome(owner, ending, app.cleanupReason(), app.evidence())
	}
	if err != nil {
		return err
	}
	return app.post(ctx, body)
}

// cleanupReason is the reason that began the cleanup, perhaps some reconciles ago. A validated candidate has none.
func (app *application) cleanupReason() i18n.Text {
	for _, r := range app.ledger.Records {
		if r.Action == app.decision.Action && r.Reason != nil {
			return *r.Reason
		}
	}
	return i18n.Text{}
}
