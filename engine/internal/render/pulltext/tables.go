package pulltext

import (
	"slices"
	"strconv"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/i18n"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/results"
)

func (w *Writer) columns(ids ...string) []string {
	header := make([]string, len(ids))
	for i, id := range ids {
		header[i] = w.text("column."+id, nil).En
	}
	return header
}

func (w *Writer) reason(id string, fill values) string { return w.text("note."+id, fill).En }

// conditions says what all rows share, for the line above their table.
func (w *Writer) conditions(rows []pointRow) i18n.Text {
	if !oneCurve(rows) {
		return w.text("conditions.mixed", nil)
	}
	return w.text("conditions", values{"workload": rows[0].Workload(), "shape": rows[0].shape("/")})
}

// pointTable renders rows under a first column that tells them apart.
func (w *Writer) pointTable(rows []pointRow, columns []string, fill func(pointRow) (cells, reasons []string)) string {
	g := grid{named: !oneCurve(rows), header: w.columns(append([]string{"concurrency"}, columns...)...)}
	if g.named {
		g.header[0] = w.columns("point")[0]
	}
	for _, row := range rows {
		first, label := strconv.Itoa(row.Conc), "c"+strconv.Itoa(row.Conc)
		if g.named {
			first = row.label(row.Workload())
			label = first
		}
		cells, reasons := fill(row)
		g.add(label, append([]string{first}, cells...), append([]string{w.resultReason(row.result)}, reasons...)...)
	}
	return w.markdown(g)
}

func (w *Writer) resultReason(result string) string {
	if result == passed {
		return ""
	}
	return w.reason(result, nil)
}

func (w *Writer) errorsReason(m *results.Measurement) string {
	switch {
	case m == nil || m.Requests == nil || m.Requests.Failed == 0:
		return ""
	case m.Requests.Failed == 1:
		return w.reason("request-error", nil)
	}
	return w.reason("request-errors", values{"count": count(m.Requests.Failed)})
}

func (w *Writer) baselinePoints(rows []pointRow) string {
	return w.pointTable(rows, []string{"total", "output", "ttft", "tpot"}, func(row pointRow) (cells, reasons []string) {
		m := row.metrics()
		return []string{value(m.TotalTPS), value(m.OutputTPS), value(m.MeanTTFT), value(m.MeanTPOT)}, []string{w.errorsReason(row.side)}
	})
}

func (w *Writer) baselineEvals(rows []evalRow) string {
	g := grid{named: true, header: w.columns("eval", "score", "samples")}
	for _, row := range rows {
		g.add(row.label(), []string{row.label(), percent(row.side.Value), samples(row.side.Samples)}, w.resultReason(row.result()))
	}
	return w.markdown(g)
}

// attemptPoints takes the old image of each config that has no published baseline.
func (w *Writer) attemptPoints(rows []pointRow, unpublished map[string]string) string {
	return w.pointTable(rows, []string{"output", "ttft", "tpot"}, func(row pointRow) (cells, reasons []string) {
		failures := w.errorsReason(row.side)
		if row.side == nil || row.side.Requests == nil {
			failures = w.reason("request-errors-unavailable", nil)
		}
		var old results.Metrics
		now, why := row.metrics(), w.incomparable(row, unpublished)
		if why != "" {
			why = w.reason("no-delta", values{"reason": why})
		} else if old = row.Baseline.Metrics; slices.ContainsFunc([]*float64{old.MeanTTFT, old.MeanTPOT}, missingOrZero) {
			why = w.reason("gap", nil)
		}
		return deltaCells(old, now), []string{failures, why}
	})
}

func deltaCells(old, now results.Metrics) []string {
	return []string{measured(old.OutputTPS, now.OutputTPS), measured(old.MeanTTFT, now.MeanTTFT), measured(old.MeanTPOT, now.MeanTPOT)}
}

func missingOrZero(number *float64) bool { return number == nil || *number == 0 }

// incomparable says why a row has no deltas, or "" when it has them.
func (w *Writer) incomparable(row pointRow, unpublished map[string]string) string {
	for _, config := range row.Configs {
		if image, ok := unpublished[config]; ok && row.Baseline == nil {
			return w.reason("unpublished", values{"keys": name(config), "image": code(image)})
		}
	}
	switch {
	case row.Baseline == nil && len(row.Configs) == 0:
		return w.reason("unmatched", nil)
	case row.result != passed || !row.Baseline.Usable():
		return w.reason("point-unavailable", nil)
	case row.Scenario != results.Agentic:
		return ""
	case row.Baseline.Dataset == "":
		return w.reason("baseline-dataset-unknown", nil)
	case row.side.Dataset == "":
		return w.reason("dataset-unknown", nil)
	case row.Baseline.Dataset != row.side.Dataset:
		return w.reason("other-dataset", values{"old": name(row.Baseline.Dataset), "new": name(row.side.Dataset)})
	}
	return ""
}

func (w *Writer) attemptEvals(rows []evalRow) string {
	g := grid{named: true, header: w.columns("eval", "score", "samples")}
	for _, row := range rows {
		var old *float64
		why := w.incomparableEval(row)
		if why == "" {
			old = row.Baseline.Value
		} else {
			why = w.reason("no-delta", values{"reason": why})
		}
		cells := []string{row.label(), scored(old, row.side.Value), sampleCounts(w.texts, row).En}
		g.add(row.label(), cells, w.resultReason(row.result()), why)
	}
	return w.markdown(g)
}

func (r evalRow) matched() bool { return r.Baseline != nil && r.Baseline.Metric == r.side.Metric }

func (w *Writer) incomparableEval(row evalRow) string {
	switch {
	case !row.matched():
		return w.reason("eval-unmatched", nil)
	case row.Baseline.Value == nil || row.side.Value == nil:
		return w.reason("score-unavailable", nil)
	case row.side.Samples == 0 || row.side.Samples != row.Baseline.Samples:
		return w.reason("other-samples", nil)
	}
	return ""
}

func sampleCounts(catalog i18n.Catalog, row evalRow) i18n.Text {
	now := samples(row.side.Samples)
	switch {
	case !row.matched() || row.Baseline.Samples+row.side.Samples == 0:
		return i18n.Text{En: now, Zh: now}
	case row.Baseline.Samples == row.side.Samples:
		return catalog.Format("reports.samples.same", values{"count": now})
	}
	return catalog.Format("reports.samples.different", values{"old": samples(row.Baseline.Samples), "new": now})
}
