package bot

import (
	"context"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/decision"
	"github.com/klaud-policy/klaud-policy/engine/internal/observe"
	"github.com/klaud-policy/klaud-policy/engine/internal/render/pulltext"
)

// Quotes returns the comments that a decision would post. It adds to the snapshot the results that they show.
// Results that cannot be read spoil only their comment, since the decision does not depend on them.
func (b *Bot) Quotes(ctx context.Context, seen *observe.Observation, d decision.Decision) ([]decision.Comment, error) {
	var unread error
	if runs := d.ReportedRuns(); len(runs) > 0 {
		unread = b.Observer.AddResults(ctx, seen, runs)
	}
	quotes := pulltext.StepComments{Writer: b.Texts, Snapshot: seen.Snapshot, Decision: d}.Quotes()
	for i, quote := range quotes {
		if unread != nil && d.Steps[quote.Step-1].Report != nil {
			quotes[i].Body, quotes[i].Error = "", b.Texts.Mask(unread.Error())
		}
	}
	return quotes, ctx.Err()
}
