package pulltext

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/record"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/results"
)

// What became of a point or an eval, in upstream's words.
const (
	passed      = "passed"
	failed      = "failed"
	unavailable = "unavailable"
)

// pointRow is one side of a point, as a table and a record show it.
type pointRow struct {
	results.PointPair
	// key tells apart the rows of a table that have no other difference to show.
	key    string
	side   *results.Measurement
	result string
}

// pointRows keeps the points that were expected or that side has. lacking says
// what became of those that it does not have.
func pointRows(pairs []results.PointPair, side func(results.PointPair) *results.Measurement, lacking func(results.PointID) string) []pointRow {
	var rows []pointRow
	seen := map[string]int{}
	for _, pair := range pairs {
		identity := fmt.Sprint(pair.Configs, pair.Label, pair.Backend)
		row := pointRow{pair, record.Hash(fmt.Sprint(identity, seen[identity])), side(pair), passed}
		switch {
		case row.side == nil && len(pair.Configs) == 0:
			continue
		case row.side == nil:
			row.result = lacking(pair.PointID)
		case !row.side.Usable():
			row.result = failed
		}
		seen[identity]++
		rows = append(rows, row)
	}
	return rows
}

func (r pointRow) metrics() results.Metrics {
	if r.result != passed {
		return results.Metrics{}
	}
	return r.side.Metrics
}

// shape is the topology as upstream shows it, which leaves much out.
func (r pointRow) shape(separator string) string {
	if !r.Multinode {
		return fmt.Sprintf("TP%d%sEP%d", r.Prefill.TP, separator, r.Prefill.EP)
	}
	return fmt.Sprintf("PTP%dx%d/DTP%dx%d", r.Prefill.TP, r.Prefill.Workers, cmp.Or(r.Decode.TP, r.Prefill.TP), r.Decode.Workers)
}

func (r pointRow) label(workload string) string {
	return fmt.Sprintf("%s c%d %s %s", workload, r.Conc, r.shape(" "), r.key[:6])
}

func byConcurrency(a, b pointRow) int {
	return cmp.Or(cmp.Compare(a.Conc, b.Conc), cmp.Compare(a.label(a.Workload()), b.label(b.Workload())))
}

// oneCurve reports whether concurrency alone tells the rows apart.
func oneCurve(rows []pointRow) bool {
	seen := map[int]bool{}
	for _, row := range rows {
		if seen[row.Conc] || row.Workload() != rows[0].Workload() || row.shape("") != rows[0].shape("") {
			return false
		}
		seen[row.Conc] = true
	}
	return len(rows) > 0
}

func (r pointRow) record() record.Point {
	workload := r.Workload()
	if r.Scenario == results.FixedSeqLen {
		workload = fmt.Sprintf("%d/%d", r.ISL, r.OSL)
	}
	m := r.metrics()
	point := record.Point{
		Key: r.key, Label: r.label(workload), Conc: r.Conc, Scenario: r.Scenario, Result: r.result,
		Values: record.Values{
			TotalTPS: m.TotalTPS, OutputTPS: m.OutputTPS, TTFT: m.MeanTTFT, TPOT: m.MeanTPOT, LatencyStatistic: "mean",
			Dashboard: &record.Axes{Intvty: m.Intvty, E2EL: m.E2EL, TTFT: m.TTFT, E2ENormIntvty: m.E2ENormIntvty},
		},
	}
	if r.side != nil {
		point.Dataset, point.RunID = present(shorten(r.side.Dataset, maxName)), present(r.side.RunID)
		if r.side.Requests != nil {
			point.Values.RequestErrors = new(float64(r.side.Requests.Failed))
		}
	}
	return point
}

// evalRow is one side of an eval.
type evalRow struct {
	results.EvalPair
	side *results.Score
}

func evalRows(pairs []results.EvalPair, side func(results.EvalPair) *results.Score) []evalRow {
	var rows []evalRow
	for _, pair := range pairs {
		if score := side(pair); score != nil {
			rows = append(rows, evalRow{pair, score})
		}
	}
	slices.SortStableFunc(rows, func(a, b evalRow) int { return cmp.Or(cmp.Compare(a.Conc, b.Conc), cmp.Compare(a.Task, b.Task)) })
	return rows
}

func (r evalRow) result() string {
	if r.side.Value == nil {
		return failed
	}
	return passed
}

func (r evalRow) record() record.Eval {
	return record.Eval{
		Key: record.Hash(r.Label), Suite: shorten(r.Task, maxName), Metric: shorten(r.side.Metric, maxName),
		Label: "c" + strconv.Itoa(r.Conc), Score: r.side.Value, Samples: present(r.side.Samples), Result: r.result(),
		Provenance: record.Provenance{RunID: present(r.side.RunID)},
	}
}

func recordRows(points []pointRow, evals []evalRow) (rows record.Rows) {
	for _, row := range points {
		rows.Points = append(rows.Points, row.record())
	}
	for _, row := range evals {
		rows.Evals = append(rows.Evals, row.record())
	}
	return rows
}

// present gives nil for a zero value, which records write as null.
func present[T comparable](v T) *T {
	var zero T
	if v == zero {
		return nil
	}
	return &v
}
