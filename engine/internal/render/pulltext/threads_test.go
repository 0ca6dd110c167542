package pulltext_test

import (
	"math"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/results"
)

var (
	numberInCell = regexp.MustCompile(`[+-]?\d[\d,]*\.?\d*`)
	evalInCell   = regexp.MustCompile(`^(\w+)/em_strict · c(\d+)$`)
	pageOf       = strings.NewReplacer("**", "", " | ", "\t", "| ", "", " |", "", "⏎", "")
)

// TestRealThreads takes the numbers from pages of real pull requests, where
// those lie beside the checkout, and expects their tables and notes back.
func TestRealThreads(t *testing.T) {
	files, _ := filepath.Glob("../../../../../shared/threads/*.txt")
	if len(files) == 0 {
		t.Skip("no ../shared/threads")
	}
	compared := 0
	for _, file := range files {
		page, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		var baseline results.Set
		for post := range strings.SplitSeq(string(page), "\n[") {
			want := tableLines(post)
			var got []string
			switch {
			case strings.Contains(post, "Goal: ") && strings.Contains(post, "Concurrency\tTotal"):
				var expected results.Expected
				baseline, expected = rowsOf(want, results.Set{})
				got = tableLines(pageOf.Replace(visible(body(t, expected, results.Baseline{Set: baseline}))))
				// Older bodies noted the baseline's request errors, which the dashboard does not publish.
				want = slices.DeleteFunc(want, func(line string) bool { return strings.HasSuffix(line, "request errors.") })
			case strings.Contains(post, "Concurrency\tOutput"):
				got = tableLines(pageOf.Replace(visible(attemptFrom(t, want, baseline))))
			default:
				continue
			}
			compared++
			if diff := cmp.Diff(want, got); diff != "" {
				t.Errorf("%s: %s", file, diff)
			}
		}
	}
	if compared == 0 {
		t.Error("found no tables")
	}
	t.Log(compared, "posts reproduced")
}

func tableLines(post string) []string {
	return slices.DeleteFunc(strings.Split(post, "\n"), func(line string) bool {
		return strings.HasPrefix(line, "---") || !strings.Contains(line, "\t") && !strings.HasPrefix(line, "Note: ") && line != "Eval: N/A"
	})
}

func numbers(cell string) (found []float64) {
	for _, digits := range numberInCell.FindAllString(cell, -1) {
		number, _ := strconv.ParseFloat(strings.ReplaceAll(digits, ",", ""), 64)
		found = append(found, number)
	}
	return found
}

// rowsOf reads a table. Pages show rounded numbers, so where a cell has a
// delta, it and its baseline move within their rounding to agree with it.
func rowsOf(lines []string, baseline results.Set) (set results.Set, expected results.Expected) {
	for _, line := range lines {
		cells := strings.Split(line, "\t")
		if match := evalInCell.FindStringSubmatch(cells[0]); match != nil {
			score, samples := numbers(cells[1])[0]/100, numbers(cells[2])[0]
			if exact := math.Round(score*samples) / samples; math.Abs(exact-score) < 0.00005 {
				score = exact
			}
			set.Evals = append(set.Evals, eval(match[1], int(numbers(match[2])[0]), score, int(samples)))
		}
		conc, err := strconv.Atoi(cells[0])
		if err != nil {
			continue
		}
		p := point(conc, 0, 0, 0)
		expected.Points = append(expected.Points, expect(p).Points...)
		if cells[1] == "N/A" {
			continue
		}
		old := slices.IndexFunc(baseline.Points, func(p results.Point) bool { return p.Conc == conc })
		for i, cell := range cells[1:] {
			column := i + 5 - len(cells)
			values := numbers(cell)
			*columns(p)[column] = values[0]
			if len(values) > 1 {
				unround(columns(baseline.Points[old])[column], columns(p)[column], values[1])
			}
		}
		set.Points = append(set.Points, p)
	}
	return set, expected
}

func columns(p results.Point) []*float64 {
	return []*float64{p.Metrics.TotalTPS, p.Metrics.OutputTPS, p.Metrics.MeanTTFT, p.Metrics.MeanTPOT}
}

func unround(old, now *float64, delta float64) {
	within := func(want, shown float64) float64 {
		shown = math.Round(shown*100) / 100
		return max(shown-0.00499, min(shown+0.00499, want))
	}
	*now = within(*old*(1+delta/100), *now)
	*old = within(*now/(1+delta/100), *old)
}

// attemptFrom takes from the notes what became of each point, and nothing else.
func attemptFrom(t *testing.T, lines []string, baseline results.Set) string {
	t.Helper()
	noted := func(conc int, reason string) string {
		pattern := regexp.MustCompile(`Note: (?:All rows|[^:]*\bc` + strconv.Itoa(conc) + `\b[^:]*): (` + reason + `)`)
		if match := pattern.FindStringSubmatch(strings.Join(lines, "\n")); match != nil {
			return match[1]
		}
		return ""
	}
	measured, expected := rowsOf(lines, baseline)
	for _, want := range expected.Points {
		if failures := noted(want.Conc, `\d+ request`); failures != "" {
			i := slices.IndexFunc(measured.Points, func(p results.Point) bool { return p.Conc == want.Conc })
			if i < 0 {
				i, measured.Points = len(measured.Points), append(measured.Points, point(want.Conc, 0, 0, 0))
			}
			measured.Points[i].Requests.Failed = int(numbers(failures)[0])
		}
	}
	a := attempt(results.Inputs{Baseline: baseline, Measured: measured, Expected: expected})
	a.Lacking = func(id results.PointID) string { return noted(id.Conc, "failed|cancelled|pending") }
	return comment(t, a)
}
