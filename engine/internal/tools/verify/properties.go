package verify

import (
	"context"
	"slices"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/decision"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/i18n"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/snapshot"
)

// The properties. The text verify.property.NAME states each.
const (
	decides    = "decides"
	ends       = "ends"
	budgets    = "budgets"
	regression = "regression"
	handoff    = "handoff"
	doubts     = "doubt"
)

var properties = []string{decides, ends, budgets, regression, handoff, doubts}

// What no budget limits is taken to go on for ever beyond these.
const (
	// maxTurns is the most actions in a row with nothing happening between them.
	maxTurns = 20
	// maxRuns is the most runs of one kind with no repair or voided sweep between them.
	maxRuns = 5
)

// fault is a broken property. The text verify.PROPERTY.TEXT says how.
type fault struct {
	property, text string
	values         i18n.Values
}

// check holds one decision, with the states around it, to every property but the first and the last.
func (m *model) check(before *state, d decision.Decision, after *state) *fault {
	action := i18n.Values{"action": d.Action}
	readies := d.Writes() && (d.Outcome == "validated" || slices.ContainsFunc(d.Steps, func(step decision.Step) bool { return step.Do == decision.DoReady }))
	switch {
	case before.handedOff && d.Writes():
		return &fault{handoff, "write", action}
	case readies && before.swept == "":
		return &fault{regression, "unswept", nil}
	case readies && before.swept == regress && len(m.regression) > 0 && !before.waived:
		return &fault{regression, "unwaived", i18n.Values{"percent": regressPercent}}
	case len(after.turns) > maxTurns:
		return &fault{ends, "loop", i18n.Values{"action": d.Action, "count": len(after.turns)}}
	case after.stuck:
		return &fault{ends, "stuck", action}
	case max(after.smokes, after.sweeps) > maxRuns:
		return &fault{ends, "runs", i18n.Values{"action": d.Action, "count": maxRuns + 1}}
	}
	return m.checkBudgets(before, after)
}

// checkBudgets looks at what the engine did. People may push past the repair budget, but nothing may run on it then.
func (m *model) checkBudgets(before, after *state) *fault {
	limits := m.settings
	launches := after.gpuRuns > before.gpuRuns
	reruns := launches && after.attempts > 1
	if launches && before.overBudget {
		return &fault{budgets, "gpu-hours", nil}
	}
	attempt := 0
	if reruns {
		attempt = after.newestRun().Attempt
	}
	for _, budget := range []struct {
		applies     bool
		text        string
		used, limit int
	}{
		{reruns && !after.shared, "retries", after.retries, limits.Retries.PerHead},
		{reruns && after.shared, "shared", after.retries, limits.Retries.PerHead + m.sharing.FreeRetries},
		{reruns, "unknown", after.unknownRetries, limits.Retries.Unknown},
		{reruns && before.result.cause() == "preempted", "preempted", attempt, limits.Preempted.MaxAttempts},
		{reruns, "starved", after.starvedInARow + 1, limits.Starved.MaxInARow},
		{launches || after.repairs > before.repairs, "repairs", after.repairs, limits.Repair.MaxTotal},
		{true, "steps", after.stepsDown + after.stepsUp, limits.Repair.MaxSteps},
		{true, "both-ways", min(after.stepsDown, after.stepsUp), 0},
		{after.sweeps > before.sweeps, "voided", after.voidedSweeps + 1, limits.Sync.MaxVoidedSweeps},
	} {
		if budget.applies && budget.used > budget.limit {
			return &fault{budgets, budget.text, i18n.Values{"used": budget.used, "limit": budget.limit}}
		}
	}
	return nil
}

// checkDoubt finds a decision that gives a candidate up, and would not if telemetry had shown room.
func (m *model) checkDoubt(ctx context.Context, s state, d decision.Decision) *fault {
	closes := func(d decision.Decision) bool {
		return d.Writes() && slices.Contains([]string{"abort", "stop", "defer"}, d.Action)
	}
	if s.capacity != snapshot.CapacityUnknown || !closes(d) {
		return nil
	}
	s.capacity = snapshot.CapacityFree
	if sure, err := m.decideUnchecked(ctx, m.policy, m.observe(&s)); err != nil || closes(sure) {
		return nil
	}
	return &fault{doubts, "closes", i18n.Values{"action": d.Action}}
}
