package act

import (
	"context"
	"fmt"
	"strings"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/conversation"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/record"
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

func (app *application) stepComments() pulltext.StepComments {
	return pulltext.StepComments{Writer: app.Texts, Snapshot: app.snapshot, Decision: app.decision}
}

// postEvidence says why the lifecycle pauses and asks the code owners, in one comment for each head.
func (app *application) postEvidence(ctx context.Context) error {
	body, err := app.stepComments().Pause()
	if err != nil {
		return err
	}
	return app.post(ctx, body)
}

// postEnding writes upstream's cleanup or outcome record.
func (app *application) postEnding(ctx context.Context, which string) error {
	body, err := app.stepComments().Ending(which)
	if err != nil {
		return err
	}
	return app.post(ctx, body)
}
