package pulltext

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/i18n"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/record"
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
	title := w.text("title", values{"keys": clip(keys, 60), "engine": clip(w.engine(c), 14), "tag": clip(tag, 30)})
	return title.En + " / " + title.Zh
}

// Body is the pull request's body: the goal, the baseline's tables, and the
// baseline twice over, in upstream's record and in ours. A very large family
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
	head := w.text("body.head", values{
		"goal": w.quote(upstream.Goal, maxSentence), "baseline": w.published(upstream),
		"conditions": w.conditions(points), "sources": w.sources(upstream.Sources),
	})
	var body string
	for _, records := range []string{line + "\n" + frozen.Line, frozen.Line} {
		for shown := max(len(points), len(evals), 1) * 2; shown > 0; {
			shown /= 2
			text := w.text("body", values{"head": head, "tables": w.baselineTables(points, evals, shown), "gaps": w.gaps(frozen.Baseline.Gaps)})
			if body = records + "\n" + w.bilingual(text) + "\n" + record.BodyEnd; len(body) <= MaxBytes {
				return body, nil
			}
		}
	}
	return within("body", body)
}

func (w *Writer) baselineTables(points []pointRow, evals []evalRow, shown int) string {
	tables := []string{w.baselinePoints(points[:min(shown, len(points))]), w.baselineEvals(evals[:min(shown, len(evals))])}
	if len(evals) == 0 {
		tables[1] = w.text("body.no-evals", nil).En
	}
	if hidden := max(len(points)-shown, 0) + max(len(evals)-shown, 0); hidden > 0 {
		tables = append(tables, w.text("body.more-rows", values{"count": hidden}).En)
	}
	return paragraphs(tables...)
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

// published says when, and on which image, the baseline was measured.
func (w *Writer) published(baseline record.Baseline) i18n.Text {
	dated := func(date *string, image string) i18n.Text {
		if date == nil {
			return w.text("body.dated", values{"date": w.text("body.undated", nil), "image": code(image)})
		}
		return w.text("body.dated", values{"date": name(*date), "image": code(image)})
	}
	if baseline.Keys == nil {
		return dated(baseline.Date, baseline.Image)
	}
	var each []i18n.Text
	for _, config := range slices.Sorted(maps.Keys(baseline.Keys)) {
		key := baseline.Keys[config]
		each = append(each, w.text("body.keyed", values{"key": code(config), "baseline": dated(key.Date, key.Image)}))
	}
	return joinTexts("; ", each...)
}

var linkEscaper = strings.NewReplacer("(", "%28", ")", "%29", " ", "%20", "<", "%3C", ">", "%3E", "\n", "", "\r", "", `\`, "%5C")

func (w *Writer) sources(addresses []string) string {
	var links []string
	for i, address := range addresses[:min(len(addresses), maxSources)] {
		links = append(links, fmt.Sprintf("[API %d](%s)", i+1, linkEscaper.Replace(address)))
	}
	return cmp.Or(strings.Join(links, ", "), "—")
}

// gaps says plainly which configs the gate cannot compare, each on a line of its own.
func (w *Writer) gaps(gaps []results.Gap) i18n.Text {
	var lines []i18n.Text
	for _, gap := range gaps {
		lines = append(lines, w.text("body.gap", values{"key": code(gap.Config), "reason": w.text("gap."+gap.Reason, nil)}))
	}
	return joinTexts("", lines...)
}
