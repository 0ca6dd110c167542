package fleet

import (
	"context"
	"errors"

	"github.com/klaud-policy/klaud-policy/engine/internal/client/dashboard"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/fleet"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/i18n"
	"github.com/klaud-policy/klaud-policy/engine/internal/project/family"
)

// Try reads the capacity and the baseline of a family whose turn has come. Where not even one node
// is left for it, that is all that is read.
func (f *Observation) Try(ctx context.Context, of *fleet.Family, reserved []fleet.Need) error {
	if err := f.judgeRoom(ctx, of, oneNodeEach(of.Runners), reserved); err != nil || of.Capacity == "none" || of.Capacity == "reserved" {
		return err
	}
	plan, err := f.observer.Index.Plan(ctx, f.Snapshot.Base, of.Keys)
	if errors.Is(err, family.ErrUnfit) {
		of.Trial = &fleet.Trial{Refusal: &i18n.Text{En: err.Error(), Zh: err.Error()}}
		return nil
	} else if err != nil {
		return err
	}
	of.Trial = &fleet.Trial{Points: len(plan.Sweep.Points), Needs: needsOf(plan)}
	switch found, err := f.dashboard.BaselinePoints(ctx, plan.Sweep); {
	case errors.Is(err, dashboard.ErrUnobserved):
		f.doubt("baseline", i18n.Values{"keys": of.Keys, "error": err.Error()})
	case err != nil:
		return err
	default:
		of.Trial.BaselinePoints = &found
	}
	return f.judgeRoom(ctx, of, of.Trial.Needs, reserved)
}
