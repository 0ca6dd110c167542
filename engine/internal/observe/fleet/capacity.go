package fleet

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/klaud-policy/klaud-policy/engine/internal/client/dashboard"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/fleet"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/i18n"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/snapshot"
	"github.com/klaud-policy/klaud-policy/engine/internal/project/family"
)

var errCapacityPolicy = errors.New("the rules of capacity and room gave no answer; their error is not shown, as it could quote private telemetry: run policy test")

// readCapacity comes last, so that the reading is fresh when the picks are made.
func (f *Observation) readCapacity(ctx context.Context) error {
	if !f.dashboard.HasTelemetry() {
		f.doubt("no-telemetry", nil)
		return nil
	}
	telemetry, _ := f.dashboard.Telemetry(ctx) // The policy does not trust the empty reading of a failure.
	telemetry.Clusters = append([]dashboard.Cluster{}, telemetry.Clusters...)
	f.telemetry, f.verdicts = &telemetry, map[string]string{}
	labels := f.runners
	if err := f.askCapacity(ctx, "runners", oneNodeEach(labels), nil, &f.Snapshot.Runners); err != nil {
		return err
	}
	if unknown := slices.DeleteFunc(labels, func(label string) bool { return f.Snapshot.Runners[label].State != snapshot.CapacityUnknown }); len(unknown) > 0 {
		f.doubt("capacity", i18n.Values{"runners": unknown})
	}
	return f.readStarting(ctx)
}

// readStarting reserves nodes for the candidates that the scheduler cannot know of yet.
func (f *Observation) readStarting(ctx context.Context) error {
	var families [][]string
	for _, c := range f.Snapshot.Candidates {
		if c.Stage == fleet.Opening || c.Stage == fleet.Started {
			families = append(families, c.Keys)
		}
	}
	var claimHours float64
	if err := f.observer.Policy.Setting("plan.claim_hours", &claimHours); err != nil {
		return err
	}
	for _, claim := range f.Snapshot.Claims {
		if claim.Pull == 0 && f.Snapshot.Time.Sub(claim.Time).Hours() < claimHours {
			families = append(families, claim.Keys)
		}
	}
	for _, keys := range slices.DeleteFunc(families, func(keys []string) bool { return len(keys) == 0 }) {
		plan, err := f.observer.Index.Plan(ctx, f.Snapshot.Base, keys)
		if err != nil && !errors.Is(err, family.ErrUnfit) {
			return err
		}
		f.starting = append(f.starting, needsOf(plan)...)
	}
	return nil
}

// judgeRoom sets a family's capacity, given what earlier picks have reserved.
func (f *Observation) judgeRoom(ctx context.Context, of *fleet.Family, needs, reserved []fleet.Need) error {
	if f.telemetry == nil {
		return nil
	}
	// Every family that waits for one cluster asks the same.
	question := fmt.Sprint(needs, reserved)
	if of.Capacity = f.verdicts[question]; of.Capacity != "" {
		return nil
	}
	err := f.askCapacity(ctx, "verdict", needs, slices.Concat(f.starting, reserved), &of.Capacity)
	f.verdicts[question] = of.Capacity
	return err
}

func (f *Observation) askCapacity(ctx context.Context, rule string, needs, reserved []fleet.Need, answer any) error {
	input := struct {
		Needs     snapshot.List[dashboard.Need] `json:"needs"`
		Reserved  snapshot.List[fleet.Need]     `json:"reserved"`
		Telemetry *dashboard.Telemetry          `json:"telemetry"`
	}{Reserved: reserved, Telemetry: f.telemetry}
	for _, need := range needs {
		input.Needs = append(input.Needs, dashboard.Need{Runner: need.Runner, Nodes: need.Nodes})
	}
	if f.observer.Policy.Eval(ctx, "data.klaud.plan.room."+rule, input, answer) != nil {
		return cmp.Or(ctx.Err(), errCapacityPolicy)
	}
	return nil
}

func oneNodeEach(runners []string) (needs []fleet.Need) {
	for _, runner := range runners {
		needs = append(needs, fleet.Need{Runner: runner, Nodes: 1})
	}
	return needs
}

func needsOf(plan family.Plan) (needs []fleet.Need) {
	for _, need := range plan.Needs {
		needs = append(needs, fleet.Need{Runner: need.Runner, Nodes: need.Nodes, SweepNodes: max(need.Nodes, plan.SweepNodes[need.Runner])})
	}
	return needs
}
