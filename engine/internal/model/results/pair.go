package results

import (
	"cmp"
	"slices"
)

// pointGroup holds the rows that share one identity on the dashboard. It
// usually has one row of each side. It has more when recipes differ only in
// what the dashboard omits, such as DCP or the offload backend.
type pointGroup struct {
	before, after []Point
	expected      []ExpectedPoint
}

func pairPoints(before, after []Point, expected []ExpectedPoint, names Names) []PointPair {
	groups := map[PointID]*pointGroup{}
	var inOrder []*pointGroup
	group := func(id PointID) *pointGroup {
		key := names.Point(id)
		if groups[key] == nil {
			groups[key] = &pointGroup{}
			inOrder = append(inOrder, groups[key])
		}
		return groups[key]
	}
	for _, p := range before {
		group(p.PointID).before = append(group(p.PointID).before, p)
	}
	for _, p := range after {
		group(p.PointID).after = append(group(p.PointID).after, p)
	}
	for _, p := range expected {
		group(p.PointID).expected = append(group(p.PointID).expected, p)
	}
	pairs := []PointPair{}
	for _, g := range inOrder {
		pairs = append(pairs, g.pairs()...)
	}
	slices.SortStableFunc(pairs, func(a, b PointPair) int {
		return cmp.Or(cmp.Compare(a.CurveName, b.CurveName), cmp.Compare(a.Conc, b.Conc))
	})
	return pairs
}

func newPair(id PointID) PointPair {
	return PointPair{PointID: id, Label: id.String(), CurveName: id.Curve(), Configs: []string{}}
}

func (g *pointGroup) pairs() []PointPair {
	bestFirst := func(a, b Point) int { return cmp.Compare(b.output(), a.output()) }
	slices.SortStableFunc(g.before, bestFirst)
	slices.SortStableFunc(g.after, bestFirst)
	var pairs []PointPair
	for _, p := range g.after {
		pair := newPair(p.PointID)
		pair.Result = &p.Measurement
		pairs = append(pairs, pair)
	}
	return g.withBaselines(g.withConfigs(pairs))
}

// withConfigs gives each expected point a result of its own, its exact match
// if there is one, or else a pair without a result.
func (g *pointGroup) withConfigs(pairs []PointPair) []PointPair {
	left := g.expected
	for _, exact := range []bool{true, false} {
		left = slices.DeleteFunc(left, func(want ExpectedPoint) bool {
			i := slices.IndexFunc(pairs, func(p PointPair) bool {
				return len(p.Configs) == 0 && p.Prefill == want.Prefill && p.Decode == want.Decode &&
					(!exact || p.PointID == want.PointID && p.Result.Image == want.Image)
			})
			if i >= 0 {
				pairs[i].Configs = []string{want.Config}
			}
			return i >= 0
		})
	}
	for _, want := range left {
		pair := newPair(want.PointID)
		pair.Configs = []string{want.Config}
		pairs = append(pairs, pair)
	}
	return pairs
}

// withBaselines pairs by recipe where it can. The rest it pairs by rank, the
// best results with the weakest baselines, so that a guess never invents a
// regression.
func (g *pointGroup) withBaselines(pairs []PointPair) []PointPair {
	left := slices.DeleteFunc(g.before, func(old Point) bool {
		i := slices.IndexFunc(pairs, func(p PointPair) bool { return p.Baseline == nil && p.sameRecipe(old) })
		if i >= 0 {
			pairs[i].Baseline = &old.Measurement
		}
		return i >= 0
	})
	var open []*PointPair
	for i := range pairs {
		if pairs[i].Baseline == nil {
			open = append(open, &pairs[i])
		}
	}
	spare := max(len(left)-len(open), 0)
	for i, old := range left[spare:] {
		open[i].Baseline, open[i].Ambiguous = &old.Measurement, len(left) > 1 || len(open) > 1
	}
	for _, old := range left[:spare] {
		pair := newPair(old.PointID)
		pair.Baseline = &old.Measurement
		pairs = append(pairs, pair)
	}
	return pairs
}

func (p PointPair) sameRecipe(old Point) bool {
	return p.Result != nil && old.Fingerprint != "" && p.Result.Fingerprint == old.Fingerprint
}
