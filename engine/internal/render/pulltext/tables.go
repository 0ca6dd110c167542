package pulltext

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/i18n"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/results"
)

// conditions says what all rows share, for the line above their table.
func (w *Writer) conditions(rows []pointRow) i18n.Text {
	if !oneCurve(rows) {
		return w.text("conditions.mixed", nil)
	}
	return w.text("conditions", values{"workload": rows[0].Workload(), "shape": rows[0].shape("/")})
}

// points renders an attempt's table of points, or for a nil attempt the baseline's.
func (d *draft) points(rows []pointRow, a *Attempt) string {
	if len(rows) == 0 {
		return ""
	}
	var shown []values
	one := oneCurve(rows)
	for _, row := range rows {
		m := row.metrics()
		cells := values{
			"label": row.label(row.Workload()), "conc": row.Conc, "result": d.keyword(row.result), "errors": "",
			"total": value(m.TotalTPS), "output": value(m.OutputTPS), "ttft": value(m.MeanTTFT), "tpot": value(m.MeanTPOT),
			"no_delta": "", "baseline_gap": false, "unpublished_key": "", "unpublished_image": "", "dataset": "", "baseline_dataset": "",
		}
		if one {
			cells["label"] = "c" + strconv.Itoa(row.Conc)
		}
		if row.side != nil && row.side.Requests != nil {
			cells["errors"] = count(row.side.Requests.Failed)
		}
		if a != nil {
			d.addChanges(cells, row, a.Unpublished)
		}
		shown = append(shown, cells)
	}
	return d.render("points", i18n.English, values{"baseline": a == nil, "one_curve": one, "rows": shown})
}

// addChanges compares a row with its baseline, or says why it cannot.
func (d *draft) addChanges(cells values, row pointRow, unpublished map[string]string) {
	var old results.Metrics
	lacking := slices.IndexFunc(row.Configs, func(config string) bool { _, ok := unpublished[config]; return ok })
	switch agentic := row.Scenario == results.Agentic; {
	case row.Baseline == nil && lacking >= 0:
		config := row.Configs[lacking]
		cells["no_delta"], cells["unpublished_key"], cells["unpublished_image"] = "unpublished", d.name(config), d.code(unpublished[config])
	case row.Baseline == nil && len(row.Configs) == 0:
		cells["no_delta"] = "unmatched"
	case row.result != passed || !row.Baseline.Usable():
		cells["no_delta"] = "point-unavailable"
	case agentic && row.Baseline.Dataset == "":
		cells["no_delta"] = "baseline-dataset-unknown"
	case agentic && row.side.Dataset == "":
		cells["no_delta"] = "dataset-unknown"
	case agentic && row.Baseline.Dataset != row.side.Dataset:
		cells["no_delta"], cells["baseline_dataset"], cells["dataset"] = "other-dataset", d.name(row.Baseline.Dataset), d.name(row.side.Dataset)
	case d.lengths.differ(row.Baseline.Duration, row.side.Duration):
		cells["no_delta"] = "other-length"
	default:
		old = row.Baseline.Metrics
		cells["baseline_gap"] = missingOrZero(old.MeanTTFT) || missingOrZero(old.MeanTPOT)
	}
	now := row.metrics()
	cells["output"], cells["ttft"], cells["tpot"] = measured(old.OutputTPS, now.OutputTPS), measured(old.MeanTTFT, now.MeanTTFT), measured(old.MeanTPOT, now.MeanTPOT)
}

// lengthSettings is the setting results.duration, by which the gate leaves the same points uncompared.
type lengthSettings struct {
	DifferencePercent float64 `json:"difference_percent"`
	ShortSeconds      float64 `json:"short_seconds"`
}

// differ takes a side that does not state its time for a full run.
func (s lengthSettings) differ(a, b *float64) bool {
	if a != nil && b != nil {
		return max(*a, *b) > 0 && 100*min(*a, *b) <= (100-s.DifferencePercent)*max(*a, *b)
	}
	stated := cmp.Or(a, b)
	return stated != nil && *stated < s.ShortSeconds
}

func missingOrZero(number *float64) bool { return number == nil || *number == 0 }

// evals renders an attempt's table of evals, or for a nil attempt the baseline's.
func (d *draft) evals(rows []evalRow, a *Attempt) string {
	if len(rows) == 0 {
		return ""
	}
	var shown []values
	for _, row := range rows {
		cells := values{
			"label": d.name(row.Task+"/"+row.side.Metric) + " · c" + strconv.Itoa(row.Conc), "result": row.result(),
			"score": percent(row.side.Value), "samples": samples(row.side.Samples), "no_delta": "",
		}
		if a != nil {
			old, why := row.comparableScore()
			cells["score"], cells["samples"], cells["no_delta"] = scored(old, row.side.Value), sampleCounts(d.texts, row).En, why
		}
		shown = append(shown, cells)
	}
	return d.render("evals", i18n.English, values{"rows": shown})
}

func (r evalRow) matched() bool { return r.Baseline != nil && r.Baseline.Metric == r.side.Metric }

// comparableScore gives the baseline's score, or the reason why it cannot be compared.
func (r evalRow) comparableScore() (old *float64, why string) {
	switch {
	case !r.matched():
		return nil, "eval-unmatched"
	case r.Baseline.Value == nil || r.side.Value == nil:
		return nil, "score-unavailable"
	case r.side.Samples == 0 || r.side.Samples != r.Baseline.Samples:
		return nil, "other-samples"
	}
	return r.Baseline.Value, ""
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
