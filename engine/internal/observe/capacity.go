package observe

import (
	"context"
	"errors"

	"github.com/klaud-policy/klaud-policy/engine/internal/client/dashboard"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/snapshot"
)

func (o *Observer) readCapacity(ctx context.Context, seen *Observation) error {
	plan, err := o.Index.Plan(ctx, seen.Pull.Head.SHA, seen.Snapshot.Candidate.Keys)
	if err != nil {
		return err
	}
	evidence := seen.Snapshot.Evidence
	capacity, err := o.Sweeps.Dashboard.Capacity(ctx, plan.Needs)
	if evidence.Capacity = string(capacity); errors.Is(err, dashboard.ErrUnobserved) && ctx.Err() == nil {
		evidence.Capacity, err = snapshot.CapacityUnknown, nil
	}
	return err
}
