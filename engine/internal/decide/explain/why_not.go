package explain

import (
	"cmp"
	"math"
	"slices"

	"github.com/open-policy-agent/opa/v1/ast"
)

// nearest picks the others that are worth a line: the nearest for each of a few actions that were not taken,
// and besides those each action that also applies and each rule of the overlay.
func (e Explanation) nearest(alternatives int) (kept []Other) {
	others := slices.Clone(e.Others)
	// Rules with neighbouring ranks answer similar situations.
	distance := func(other Other) float64 { return math.Abs(other.Rank - e.Rank) }
	slices.SortStableFunc(others, func(a, b Other) int {
		return cmp.Or(max(b.nearness, nearnessOff-1)-max(a.nearness, nearnessOff-1), b.met-a.met, cmp.Compare(distance(a), distance(b)))
	})
	actions, rules := map[string]bool{e.Action: true, "": true}, map[string]bool{e.Rule: true}
	for _, other := range others {
		if other.overlay && !rules[other.Rule] || !actions[other.Action] && e.worthALine(other, len(kept) < alternatives) {
			kept, actions[other.Action], rules[other.Rule] = append(kept, other), true, true
		}
	}
	return kept
}

func (e Explanation) worthALine(other Other, room bool) bool {
	switch {
	case e.seen.Candidate == nil:
		return other.Action == "adopt"
	case other.Condition == "":
		return true
	case e.Action == "none", other.Action == "none", other.Action == "adopt": // The last two are no way forward for a candidate.
		return false
	}
	// Without evidence, a rule that could not have won anyway may have stopped only for lack of it.
	return room && (e.seen.Evidence != nil || other.Rank <= e.Rank)
}

// met counts the conditions passed, without those that pass when nothing has happened.
func (d *definition) met() (met int) {
	for _, condition := range d.source.Body[:d.stop.passed] {
		if !condition.Negated && !condition.Operator().Equal(ast.NotEqual.Ref()) && !alwaysHolds(condition) {
			met++
		}
	}
	return met
}

// alwaysHolds is true of an assignment that only names a literal, a comprehension or a count.
func alwaysHolds(condition *ast.Expr) bool {
	if !condition.IsAssignment() {
		return false
	}
	switch value := condition.Operand(1).Value.(type) {
	case ast.Ref:
		return false
	case ast.Call:
		return ast.BuiltinMap[value[0].String()] != nil
	}
	return true
}
