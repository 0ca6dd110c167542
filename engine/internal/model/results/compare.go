package results

import (
	"cmp"
	"slices"
)

// Comparison is input.results, the CUE definition #Results: every point and
// eval of either side, with its counterpart where it has one.
type Comparison struct {
	Points   []PointPair `json:"points"`
	Evals    []EvalPair  `json:"evals"`
	Problems []RowFault  `json:"problems"`
	Floors   *Floors     `json:"floors,omitempty"`
}

// PointPair is one point, before and after.
type PointPair struct {
	PointID
	Label string `json:"label"`
	// CurveName is shared by the points that differ in concurrency alone.
	CurveName string `json:"curve"`
	// Configs holds the config that expects the point, where that is known.
	Configs  []string     `json:"configs"`
	Baseline *Measurement `json:"baseline,omitempty"`
	Result   *Measurement `json:"result,omitempty"`
	// Ambiguous is set when several recipes share the point's identity on the
	// dashboard, so that the baseline may be another recipe's.
	Ambiguous bool `json:"ambiguous"`
}

// EvalPair is one eval, before and after.
type EvalPair struct {
	EvalID
	Label    string   `json:"label"`
	Configs  []string `json:"configs"`
	Baseline *Score   `json:"baseline,omitempty"`
	Result   *Score   `json:"result,omitempty"`
}

// Floors is the repository's thresholds.yaml: the lowest passing score of each
// task, by default and by model prefix.
type Floors struct {
	Default map[string]float64            `json:"default,omitempty"`
	Models  map[string]map[string]float64 `json:"models,omitempty"`
}

// Inputs is what [Compare] joins. Any part may be empty.
type Inputs struct {
	Baseline Set
	Measured Set
	// Expected gives pairs their configs, and adds those that were not measured.
	Expected Expected
	Floors   *Floors
	Names    Names
}

// Compare pairs measurements with their baseline. Every row ends up in a pair
// or in Problems, apart from exact repeats.
func Compare(in Inputs) Comparison {
	c := Comparison{Problems: []RowFault{}, Floors: in.Floors}
	before, replacedPoints := distinctPoints(in.Baseline.Points, in.Names)
	oldScores, replacedEvals := distinctEvals(in.Baseline.Evals, in.Names.Eval)
	for _, problem := range slices.Concat(in.Baseline.Problems, replacedPoints, replacedEvals) {
		problem.Baseline = true
		c.Problems = append(c.Problems, problem)
	}
	after, replacedPoints := distinctPoints(in.Measured.Points, in.Names)
	newScores, replacedEvals := distinctEvals(in.Measured.Evals, func(id EvalID) EvalID { return id })
	c.Problems = append(c.Problems, slices.Concat(in.Measured.Problems, replacedPoints, replacedEvals)...)

	c.Points = pairPoints(before, after, in.Expected.Points, in.Names)
	c.Evals = pairEvals(oldScores, newScores, in.Expected.Evals, in.Names)
	return c
}

// Usable reports whether the point was measured and produced output.
func (m *Measurement) Usable() bool { return m != nil && !m.Failed && m.output() > 0 }

func (m *Measurement) output() float64 {
	if m == nil || m.Metrics.OutputTPS == nil {
		return 0
	}
	return *m.Metrics.OutputTPS
}

func pairEvals(before, after []Eval, expected []ExpectedEval, names Names) []EvalPair {
	pairs := []EvalPair{}
	add := func(id EvalID) *EvalPair {
		pairs = append(pairs, EvalPair{EvalID: id, Label: id.String(), Configs: []string{}})
		return &pairs[len(pairs)-1]
	}
	suiteOf := func(id EvalID) EvalID {
		id.Task = id.Suite
		return names.Eval(id)
	}
	bySuite := map[EvalID][]int{}
	for i, e := range after {
		add(e.EvalID).Result = &e.Score
		bySuite[suiteOf(e.EvalID)] = append(bySuite[suiteOf(e.EvalID)], i)
	}
	for _, want := range expected {
		key := suiteOf(want.EvalID)
		if bySuite[key] == nil {
			bySuite[key] = []int{len(pairs)}
			add(want.EvalID)
		}
		for _, i := range bySuite[key] {
			if !slices.Contains(pairs[i].Configs, want.Config) {
				pairs[i].Configs = append(pairs[i].Configs, want.Config)
			}
		}
	}
	byTask := map[EvalID][]int{}
	for i, pair := range pairs {
		byTask[names.Eval(pair.EvalID)] = append(byTask[names.Eval(pair.EvalID)], i)
	}
	for _, e := range before {
		key := names.Eval(e.EvalID)
		matches := byTask[key]
		if len(matches) == 0 && len(bySuite[key]) == 1 {
			matches = bySuite[key] // A suite of one task may be published under either name.
		}
		for _, i := range matches {
			pairs[i].Baseline = &e.Score
		}
		if len(matches) == 0 {
			add(e.EvalID).Baseline = &e.Score
		}
	}
	slices.SortStableFunc(pairs, func(a, b EvalPair) int {
		return cmp.Or(cmp.Compare(a.Setup.String(), b.Setup.String()), cmp.Compare(a.Conc, b.Conc), cmp.Compare(a.Task, b.Task))
	})
	return pairs
}
