package observe

import (
	"context"
	"slices"

	"github.com/klaud-policy/klaud-policy/engine/internal/project/family"
)

// Candidates lists the pull requests that may need reconciling: the bot's open ones, those labelled
// for adoption, and closed ones whose family is still claimed, since their cleanup is unfinished.
func (o *Observer) Candidates(ctx context.Context) ([]int, error) {
	open, err := o.openPulls(ctx)
	if err != nil {
		return nil, err
	}
	var numbers []int
	busy := map[string]bool{}
	for _, pull := range open {
		if id := o.UpstreamID(pull); id != "" || slices.Contains(pull.Labels, o.Settings.Labels.Adopt) {
			numbers, busy[family.HashIn(id)] = append(numbers, pull.Number), true
		}
	}
	claims, err := o.claims(ctx)
	if err != nil {
		return nil, err
	}
	for _, held := range claims {
		if busy[held.familyHash] {
			continue
		}
		closed, err := o.claimedPulls(ctx, held.Claim)
		if err != nil {
			return nil, err
		}
		for _, pull := range closed {
			numbers = append(numbers, pull.Number)
		}
	}
	return slices.Compact(slices.Sorted(slices.Values(numbers))), nil
}
