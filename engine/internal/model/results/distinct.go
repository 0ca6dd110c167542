package results

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
)

// compareAge orders dashboard rows by publication. Artifact rows tie.
func (o Origin) compareAge(other Origin) int {
	return cmp.Or(cmp.Compare(o.Date, other.Date), cmp.Compare(o.RunID, other.RunID))
}

// distinctPoints keeps the newest row of each point and reports those that it
// replaces, unless they say the same. Rows of one run with different recipes
// are different points.
func distinctPoints(points []Point, names Names) (kept []Point, replaced []RowFault) {
	byKey := map[PointID][]Point{}
	var order []PointID
	for _, p := range slices.SortedStableFunc(slices.Values(points), func(a, b Point) int { return a.compareAge(b.Origin) }) {
		key := names.Point(p.PointID)
		if byKey[key] == nil {
			order = append(order, key)
		}
		byKey[key] = append(slices.DeleteFunc(byKey[key], func(old Point) bool {
			if !p.replaces(old) {
				return false
			}
			if !sameNumbers(old, p) {
				replaced = append(replaced, duplicate(old.Source, p.PointID, p.Source))
			}
			return true
		}), p)
		if len(byKey[key]) > maxVariants {
			replaced = append(replaced, duplicate(byKey[key][0].Source, p.PointID, p.Source))
			byKey[key] = byKey[key][1:]
		}
	}
	for _, key := range order {
		kept = append(kept, byKey[key]...)
	}
	return kept, replaced
}

// maxVariants bounds the recipes of one point, and so the work of pairing them.
const maxVariants = 64

func (p Point) replaces(old Point) bool {
	if p.compareAge(old.Origin) > 0 {
		return true
	}
	return p.PointID == old.PointID && p.Fingerprint == old.Fingerprint && p.RowID == old.RowID
}

// distinctEvals keeps the newest row of each eval, as [distinctPoints] does,
// except that a row without a score never replaces one that has one.
func distinctEvals(evals []Eval, key func(EvalID) EvalID) (kept []Eval, replaced []RowFault) {
	index := map[EvalID]int{}
	for _, e := range slices.SortedStableFunc(slices.Values(evals), func(a, b Eval) int {
		return cmp.Or(a.compareAge(b.Origin), cmp.Compare(a.Attempt, b.Attempt))
	}) {
		i, seen := index[key(e.EvalID)]
		if !seen {
			index[key(e.EvalID)] = len(kept)
			kept = append(kept, e)
			continue
		}
		old := kept[i]
		if e.Value == nil && old.Value != nil {
			old, e = e, old
		}
		if kept[i] = e; !reflect.DeepEqual(old.Value, e.Value) {
			replaced = append(replaced, duplicate(old.Source, e.EvalID, e.Source))
		}
	}
	return kept, replaced
}

func duplicate(source string, id fmt.Stringer, used string) RowFault {
	return RowFault{Kind: Duplicate, Source: source, Detail: fmt.Sprintf("%s (%s)", id, used)}
}

func sameNumbers(a, b Point) bool {
	return reflect.DeepEqual(a.Metrics, b.Metrics) && reflect.DeepEqual(a.Requests, b.Requests)
}
