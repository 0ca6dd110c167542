package pulltext

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
	"text/template"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/i18n"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/imageref"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/record"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/report"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/results"
)

// maxSources bounds the links to the dashboard; the record keeps them all.
const maxSources = 12

// Candidate is an image bump.
type Candidate struct {
	// Family is upstream's name for the configs: configs/FILE:KEY,KEY.
	Family string
	// Image is the new image.
	Image string
	// Before is the configs' points and evals, with their old images.
	Before results.Expected
	// Changes has one item for each old image.
	Changes []imageref.Change
	// Overridden are the refusals that a person overruled.
	Overridden []report.Finding
}

// oldImages gives each config's image before the bump.
func (c Candidate) oldImages() map[string]string {
	images := map[string]string{}
	for _, p := range c.Before.Points {
		images[p.Config] = p.Image
	}
	return images
}

func (w *Writer) engine(c Candidate) string {
	if len(c.Before.Points) == 0 {
		return w.text("engine", nil).En
	}
	framework := c.Before.Points[0].Framework
	for word := range strings.SplitSeq(framework, "-") {
		if engine, ok := w.settings.Engines[word]; ok {
			return engine
		}
	}
	return framework
}

// Title is the pull request's title, within GitHub's 256 characters.
func (w *Writer) Title(c Candidate) string {
	tag, _, _ := strings.Cut(c.Image, "@")
	tag = tag[strings.LastIndexAny(tag, ":/")+1:]
	_, keys, _ := strings.Cut(c.Family, ":")
	data := values{"keys": shorten(keys, 60), "engine": shorten(w.engine(c), 14), "tag": shorten(tag, 30)}
	var title string
	for _, templates := range []map[string]*template.Template{w.effective, w.builtin} {
		d := draft{Writer: w, templates: templates}
		if title = d.render("title", i18n.English, data) + " / " + d.render("title", i18n.Chinese, data); d.err == nil {
			break
		}
	}
	return fmt.Sprintf("%.256s", strings.ReplaceAll(title, "\n", " "))
}

// Body is the pull request's body: the goal, the baseline's tables, and the
// baseline twice, in upstream's record and in ours. A very large family
// loses rows of its tables, and then upstream's record, before it fails.
func (w *Writer) Body(c Candidate, frozen record.Frozen) (string, error) {
	compared := results.Compare(results.Inputs{Baseline: frozen.Baseline.Set, Expected: c.Before, Names: w.names})
	points := pointRows(compared.Points,
		func(pair results.PointPair) *results.Measurement { return pair.Baseline },
		func(results.PointID) string { return unavailable })
	slices.SortStableFunc(points, func(a, b pointRow) int { return cmp.Or(cmp.Compare(a.Workload(), b.Workload()), byConcurrency(a, b)) })
	evals := evalRows(compared.Evals, func(pair results.EvalPair) *results.Score { return pair.Baseline })
	slices.SortStableFunc(evals, func(a, b evalRow) int { return cmp.Compare(a.Task, b.Task) })

	upstream := w.upstreamBaseline(c, points, evals, frozen.Baseline.Sources)
	line, err := upstream.Line()
	if err != nil {
		return "", err
	}
	var body string
	for _, records := range []string{line + "\n" + frozen.Line, frozen.Line} {
		for shown := max(len(points), len(evals), 1) * 2; shown > 0; {
			shown /= 2
			text := w.write(math.MaxInt, func(d *draft) string { return d.body(c, upstream, frozen.Baseline.Gaps, points, evals, shown) })
			text = withOverrides(text, c.Overridden)
			if body = records + "\n" + text + "\n" + record.BodyEnd; len(body) <= MaxBytes {
				return body, nil
			}
		}
	}
	return within("body", body)
}

var linkEscaper = strings.NewReplacer("(", "%28", ")", "%29", " ", "%20", "<", "%3C", ">", "%3E", "\n", "", "\r", "", `\`, "%5C")

// body shows only the first rows of each table.
func (d *draft) body(c Candidate, baseline record.Baseline, gaps []results.Gap, points []pointRow, evals []evalRow, shown int) string {
	var baselines, sources, lacking []values
	add := func(key string, date *string, image string) {
		baselines = append(baselines, values{"key": key, "date": d.name(*cmp.Or(date, new(""))), "image": d.code(image)})
	}
	if baseline.Keys == nil {
		add("", baseline.Date, baseline.Image)
	}
	for _, config := range slices.Sorted(maps.Keys(baseline.Keys)) {
		add(d.code(config), baseline.Keys[config].Date, baseline.Keys[config].Image)
	}
	for i, address := range baseline.Sources[:min(len(baseline.Sources), maxSources)] {
		sources = append(sources, values{"number": i + 1, "url": linkEscaper.Replace(address)})
	}
	for _, gap := range gaps {
		lacking = append(lacking, values{"key": d.code(gap.Config), "reason": d.keyword(gap.Reason)})
	}
	pointTable, evalTable := d.points(points[:min(shown, len(points))], nil), d.evals(evals[:min(shown, len(evals))], nil)
	return d.bilingual("body", func(lang i18n.Lang) values {
		return values{
			"goal": d.sentence(baseline.Goal, lang, maxSentence), "baselines": baselines, "sources": sources, "gaps": lacking,
			"conditions": d.conditions(points).In(lang), "points": pointTable, "evals": evalTable, "has_evals": len(evals) > 0,
			"more_rows": max(len(points)-shown, 0) + max(len(evals)-shown, 0),
			"changes":   d.changes(c.Changes), "overridden": d.overridden(c.Overridden, lang),
		}
	})
}

func (w *Writer) upstreamBaseline(c Candidate, points []pointRow, evals []evalRow, sources []string) record.Baseline {
	images := c.oldImages()
	distinct := slices.Compact(slices.Sorted(maps.Values(images)))
	rows := recordRows(points, evals)
	baseline := record.Baseline{
		Family: c.Family, Image: cmp.Or(distinct...), Date: lastDate(points), Sources: sources, Points: rows.Points, Evals: rows.Evals,
		Goal: w.text("body.goal", values{"engine": w.engine(c), "old": strings.Join(distinct, "`, `"), "new": c.Image}),
	}
	if len(distinct) < 2 {
		return baseline
	}
	baseline.Keys = map[string]record.KeyBaseline{}
	for config, image := range images {
		own := slices.DeleteFunc(slices.Clone(points), func(row pointRow) bool { return !slices.Contains(row.Configs, config) })
		key := record.KeyBaseline{Image: image, Date: lastDate(own)}
		for _, row := range own {
			key.Points = append(key.Points, row.key)
		}
		baseline.Keys[config] = key
	}
	return baseline
}

func lastDate(rows []pointRow) *string {
	var last string
	for _, row := range rows {
		if row.side != nil {
			last = max(last, row.side.Date)
		}
	}
	return present(last)
}
