package pulltext

import (
	"slices"
	"strconv"
	"strings"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/i18n"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/results"
	"github.com/klaud-policy/klaud-policy/internal/inert"
)

// Deltas renders what was measured for a terminal: a table for each curve and
// one for the evals, with the changes that the gate judges. Each table ends in
// a blank line.
func Deltas(catalog i18n.Catalog, lang i18n.Lang, c results.Comparison) string {
	var out strings.Builder
	for _, table := range deltaTables(catalog, lang, c, inert.Terminal) {
		out.WriteString(joinPresent("\n", []string{table.title, table.aligned()}) + "\n")
	}
	return out.String()
}

// MarkdownDeltas renders the tables of [Deltas] as Markdown.
func MarkdownDeltas(catalog i18n.Catalog, lang i18n.Lang, c results.Comparison) string {
	var out strings.Builder
	for _, table := range deltaTables(catalog, lang, c, name) {
		out.WriteString(paragraphs(table.title, table.piped()) + "\n\n")
	}
	return out.String()
}

func deltaTables(catalog i18n.Catalog, lang i18n.Lang, c results.Comparison, escape func(string) string) (tables []*grid) {
	header := func(ids ...string) (cells []string) {
		for _, id := range ids {
			cells = append(cells, catalog.Format("reports.column."+id, nil).In(lang))
		}
		return cells
	}
	measuredPoints := slices.DeleteFunc(slices.Clone(c.Points), func(pair results.PointPair) bool { return pair.Result == nil })
	for i, pair := range measuredPoints {
		if i == 0 || pair.CurveName != measuredPoints[i-1].CurveName {
			tables = append(tables, &grid{title: escape(pair.CurveName), header: header("concurrency", "output", "ttft", "tpot", "errors")})
		}
		last := tables[len(tables)-1]
		last.rows = append(last.rows, pointCells(pair))
	}
	evals := grid{named: true, header: header("eval", "score", "samples")}
	for _, row := range evalRows(c.Evals, func(pair results.EvalPair) *results.Score { return pair.Result }) {
		var old *float64
		if row.matched() {
			old = row.Baseline.Value
		}
		evals.rows = append(evals.rows, []string{escape(row.Label), scored(old, row.side.Value), sampleCounts(catalog, row).In(lang)})
	}
	if len(evals.rows) > 0 {
		tables = append(tables, &evals)
	}
	return tables
}

func pointCells(pair results.PointPair) []string {
	var old results.Metrics
	if was, now := pair.Baseline, pair.Result; was.Usable() && (was.Dataset == now.Dataset || was.Dataset == "" || now.Dataset == "") {
		old = was.Metrics
	}
	failures := notAvailable
	if requests := pair.Result.Requests; requests != nil {
		failures = count(requests.Failed) + "/" + count(requests.Total)
	}
	now := pair.Result.Metrics
	return []string{strconv.Itoa(pair.Conc), measured(old.OutputTPS, now.OutputTPS), measured(old.MeanTTFT, now.MeanTTFT), measured(old.MeanTPOT, now.MeanTPOT), failures}
}
