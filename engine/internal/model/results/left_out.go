package results

import (
	"cmp"
	"context"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

var (
	concInName   = regexp.MustCompile(`_conc(\d{1,6})_`)
	recipeInName = regexp.MustCompile(`_recipe-([0-9a-f]{16})`)
)

// addLeftOut looks among the jobs' artifacts for as many as the aggregate, which has so many rows, lacks.
func (c *collection) addLeftOut(ctx context.Context, aggregate Artifact, rows int) error {
	_, artifacts := c.around(aggregate, pointsPrefix)
	if len(artifacts) <= rows {
		return nil
	}
	for _, a := range slices.DeleteFunc(leastCoveredFirst(artifacts, c.set.Points), c.isRead) {
		if len(artifacts) <= rows || !c.mayCall() {
			break
		}
		own, err := c.read(ctx, a)
		if err != nil {
			return err
		}
		onlySource := slices.ContainsFunc(own.Points, func(p Point) bool { return !slices.ContainsFunc(c.set.Points, p.replaces) })
		if len(own.Points) == 0 || slices.ContainsFunc(own.Points, func(p Point) bool { return !c.holds(p) }) {
			c.set.Add(own)
			rows++
		}
		if !onlySource {
			continue
		}
		if c.calls--; !c.complete() { // The collector does leave out points, so the unread pages may have more.
			if err := c.listAll(ctx); err != nil {
				return err
			}
			return c.addLeftOut(ctx, aggregate, rows)
		}
	}
	if len(artifacts) > rows || !c.complete() {
		c.doubt(aggregate)
	}
	return nil
}

func (c *collection) holds(row Point) bool {
	return slices.ContainsFunc(c.set.Points, func(p Point) bool { return row.replaces(p) && sameNumbers(row, p) })
}

// hint is what an artifact's name suggests about its rows. Names get cut, so it only decides what is tried first.
type hint struct {
	agentic bool
	conc    int
	recipe  string
}

func hintOf(a Artifact) hint {
	h := hint{agentic: strings.HasPrefix(a.Name, pointsPrefix+"agentic_")}
	if match := concInName.FindStringSubmatch(a.Name); match != nil {
		h.conc, _ = strconv.Atoi(match[1]) // Six digits fit.
	}
	if match := recipeInName.FindStringSubmatch(a.Name); match != nil {
		h.recipe = match[1]
	}
	return h
}

func (h hint) fits(p *Point) bool {
	return (h.conc == 0 || h.conc == p.Conc) && h.agentic == (p.Scenario == Agentic) && strings.HasPrefix(p.Fingerprint, h.recipe)
}

// leastCoveredFirst orders artifacts by how many rows there are for each artifact with such a name.
func leastCoveredFirst(artifacts []Artifact, points []Point) []Artifact {
	hints, alike, cover := map[int64]hint{}, map[hint]float64{}, map[hint]float64{}
	for _, a := range artifacts {
		hints[a.ID] = hintOf(a)
		alike[hints[a.ID]]++
	}
	for h, count := range alike {
		for i := range points {
			if h.fits(&points[i]) {
				cover[h] += 1 / count
			}
		}
	}
	return slices.SortedStableFunc(slices.Values(artifacts), func(a, b Artifact) int { return cmp.Compare(cover[hints[a.ID]], cover[hints[b.ID]]) })
}
