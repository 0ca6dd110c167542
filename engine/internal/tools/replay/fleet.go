package replay

import (
	"context"
	"slices"
	"strings"
	"time"

	"github.com/klaud-policy/klaud-policy/engine/internal/flow/plan"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/fleet"
)

// planAgain replays a fleet snapshot. Without a second policy, it compares with the picks in the file.
func planAgain(ctx context.Context, c *Case, src []byte, options Options) error {
	past, err := fleet.Read(options.Policy, c.ID, src)
	if err != nil {
		return err
	}
	c.Title = "the fleet at " + past.Time.UTC().Format(time.RFC3339)
	after, err := plan.Saved(ctx, options.Policy, past.Snapshot)
	if err != nil {
		return err
	}
	c.After = picksAnswer(after.Bumps(), after.Skipped)
	switch {
	case options.Against != nil:
		before, err := plan.Saved(ctx, options.Against, past.Snapshot)
		c.Before = picksAnswer(before.Bumps(), before.Skipped)
		return err
	case past.Picked != nil:
		c.Before = picksAnswer(past.Picked, nil)
	}
	return nil
}

// picksAnswer also tells when families would have had their turn, and the snapshot lacks what that needs.
func picksAnswer(picks []fleet.Bump, skipped []fleet.Choice) *Answer {
	var parts []string
	for _, pick := range picks {
		image, _, _ := strings.Cut(pick.Image, "@")
		parts = append(parts, "pick "+strings.Join(pick.Keys, ",")+" → "+image)
	}
	slices.Sort(parts)
	if i := slices.IndexFunc(skipped, func(c fleet.Choice) bool { return c.Rule == "untried" }); i >= 0 {
		parts = append(parts, "try "+strings.Join(skipped[i].Keys, ",")+" next, which "+needsEvidence)
	}
	if len(parts) == 0 {
		parts = []string{"pick nothing"}
	}
	return &Answer{Result: strings.Join(parts, "; "), Rules: []string{}}
}
