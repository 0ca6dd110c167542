package observe

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"github.com/klaud-policy/klaud-policy/engine/internal/client/dashboard"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/snapshot"
)

// betweenReadings gives a stale view of the scheduler time to refresh.
const betweenReadings = 15 * time.Second

var errCapacityPolicy = errors.New(`data.klaud.capacity.verdict is not "free", "none" or "unknown"; ` +
	"its error is not shown, as it could quote private telemetry: run policy test")

func (o *Observer) readCapacity(ctx context.Context, seen *Observation) error {
	plan, err := o.Index.Plan(ctx, seen.Pull.Head.SHA, seen.Snapshot.Candidate.Keys)
	if err != nil {
		return err
	}
	seen.Snapshot.Evidence.Capacity, err = o.capacity(ctx, plan.Needs)
	return err
}

// reading is the telemetry at one moment. It has none if the dashboard did not answer.
type reading struct {
	telemetry *dashboard.Telemetry
	at        time.Time
}

// capacity returns the policy's verdict on the telemetry, or "" where none is configured.
// It is "none" only when two readings in a row agree.
func (o *Observer) capacity(ctx context.Context, needs []dashboard.Need) (string, error) {
	if !o.Sweeps.Dashboard.HasTelemetry() {
		return "", nil
	}
	now := o.readTelemetry(ctx)
	first, err := o.judgeTelemetry(ctx, now, needs)
	if first == snapshot.CapacityFree || err != nil {
		return first, err
	}
	// An earlier look's reading can confirm this one, or else every look at every candidate would sleep.
	if age := now.at.Sub(o.lastNotFree.at); age >= betweenReadings && age < shareFor {
		if earlier, err := o.judgeTelemetry(ctx, o.lastNotFree, needs); earlier == first || err != nil {
			return earlier, err
		}
	}
	o.lastNotFree = now
	if err := o.Clock.Sleep(ctx, betweenReadings); err != nil {
		return "", err
	}
	second, err := o.judgeTelemetry(ctx, o.readTelemetry(ctx), needs)
	if second == snapshot.CapacityNone {
		return first, err
	}
	return second, err
}

func (o *Observer) readTelemetry(ctx context.Context) (r reading) {
	if telemetry, err := o.Sweeps.Dashboard.Telemetry(ctx); err == nil {
		r.telemetry = &telemetry
	}
	r.at = o.Clock.Now()
	return r
}

func (o *Observer) judgeTelemetry(ctx context.Context, r reading, needs []dashboard.Need) (verdict string, err error) {
	if r.telemetry == nil {
		return snapshot.CapacityUnknown, ctx.Err()
	}
	input := struct {
		Needs     []dashboard.Need    `json:"needs"`
		Telemetry dashboard.Telemetry `json:"telemetry"`
	}{append([]dashboard.Need{}, needs...), *r.telemetry}
	err = o.Policy.Eval(ctx, "data.klaud.capacity.verdict", input, &verdict)
	if err != nil || !slices.Contains([]string{snapshot.CapacityFree, snapshot.CapacityNone, snapshot.CapacityUnknown}, verdict) {
		return "", cmp.Or(ctx.Err(), errCapacityPolicy)
	}
	return verdict, nil
}
