package prose

import (
	"strconv"
	"strings"

	"github.com/klaud-policy/klaud-policy/engine/internal/report"
	"github.com/klaud-policy/klaud-policy/engine/internal/results"
	"github.com/klaud-policy/klaud-policy/internal/inert"
)

// Deltas renders what was measured for a terminal: a table for each curve and
// one for the evals, with the deltas that the gate judges.
func Deltas(templates Texts, lang report.Lang, c results.Comparison) string {
	header := func(ids ...string) (cells []string) {
		for _, id := range ids {
			cells = append(cells, templates.Text("reports.column."+id, nil).In(lang))
		}
		return cells
	}
	var order []string
	curves := map[string]*grid{}
	for _, pair := range c.Points {
		if pair.Result == nil {
			continue
		}
		if curves[pair.CurveName] == nil {
			order = append(order, pair.CurveName)
			curves[pair.CurveName] = &grid{header: header("concurrency", "output", "ttft", "tpot", "errors")}
		}
		curves[pair.CurveName].add("", pointCells(pair))
	}
	var tables []string
	for _, curve := range order {
		tables = append(tables, inert.Terminal(curve)+"\n"+curves[curve].aligned())
	}
	evals := grid{named: true, header: header("eval", "score", "samples")}
	for _, row := range evalRows(c.Evals, func(pair results.EvalPair) *results.Score { return pair.Result }) {
		var old *float64
		if row.matched() {
			old = row.Baseline.Value
		}
		evals.add("", []string{inert.Terminal(row.Label), scored(old, row.side.Value), sampleCounts(templates, row).In(lang)})
	}
	if len(evals.rows) > 0 {
		tables = append(tables, evals.aligned())
	}
	return strings.Join(tables, "\n")
}

func pointCells(pair results.PointPair) []string {
	var old results.Metrics
	if pair.Baseline.Usable() && (pair.Baseline.Dataset == pair.Result.Dataset || pair.Baseline.Dataset == "" || pair.Result.Dataset == "") {
		old = pair.Baseline.Metrics
	}
	failures := notAvailable
	if requests := pair.Result.Requests; requests != nil {
		failures = count(requests.Failed) + "/" + count(requests.Total)
	}
	return append(append([]string{strconv.Itoa(pair.Conc)}, deltaCells(old, pair.Result.Metrics)...), failures)
}
