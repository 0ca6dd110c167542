package dashboard

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"maps"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/results"
)

// page is one model's rows of one day.
type page struct{ model, date string }

// latestImage is a row of latest-images. Configs that differ only in topology
// share one, which then has the image and date of the last to be published.
type latestImage struct {
	Curve
	SpecMethod    string `json:"spec_method"`
	BenchmarkType string `json:"benchmark_type"`
	Image         string `json:"image"`
	Date          string `json:"date"`
}

// addPoints reads the days that latest-images names. For points that those
// lack, it finds the day in the history, which is a far larger answer.
func (s *search) addPoints(ctx context.Context) error {
	latest, published, err := s.latestPages(ctx)
	if err != nil {
		return err
	}
	if err := s.addPages(ctx, latest); err != nil {
		return err
	}
	earlier, err := s.historyPages(ctx, slices.DeleteFunc(published, func(want results.ExpectedPoint) bool {
		return slices.ContainsFunc(s.found.Points, func(row results.Point) bool { return s.matches(want, row) })
	}))
	if err != nil {
		return err
	}
	maps.DeleteFunc(earlier, func(p page, _ bool) bool { return latest[p] })
	return s.addPages(ctx, earlier)
}

// addPages reads the newest page first, so that older rows of a point are skipped.
func (s *search) addPages(ctx context.Context, pages map[page]bool) error {
	for _, p := range slices.SortedFunc(maps.Keys(pages), func(a, b page) int {
		return cmp.Or(cmp.Compare(b.date, a.date), cmp.Compare(a.model, b.model))
	}) {
		if err := s.addPage(ctx, p); err != nil {
			return err
		}
	}
	return nil
}

// latestPages gives the days on which the wanted images were last published,
// and the wanted points whose family has been published with any image.
func (s *search) latestPages(ctx context.Context) (pages map[page]bool, published []results.ExpectedPoint, err error) {
	address := s.address("latest-images", nil)
	rows, err := s.list(ctx, address)
	if err != nil {
		return nil, nil, err
	}
	latest := map[Curve][]latestImage{}
	for _, raw := range rows {
		var row latestImage
		if json.Unmarshal(raw, &row) != nil || row.Date == "" {
			return nil, nil, unknownFormat(address)
		}
		latest[row.Curve] = append(latest[row.Curve], row)
	}
	pages = map[page]bool{}
	for _, want := range s.wanted {
		own := latest[s.curveOf(want.Setup)]
		if len(own) > 0 {
			published = append(published, want)
		}
		for _, row := range own {
			if cmp.Or(row.SpecMethod, "none") == want.SpecDecoding && sameImage(want.Image, row.Image) &&
				(row.BenchmarkType == "agentic_traces") == (want.Scenario == results.Agentic) {
				date, _, _ := strings.Cut(row.Date, "T")
				pages[page{want.Model, date}] = true
			}
		}
	}
	return pages, published, nil
}

// historyPages gives the last day on which each point was published. The
// history's own rows are no baseline, because they lack the mean latencies.
func (s *search) historyPages(ctx context.Context, points []results.ExpectedPoint) (map[page]bool, error) {
	pages, histories := map[page]bool{}, map[string][]results.Point{}
	for _, want := range points {
		address := s.history(want.PointID)
		if _, asked := histories[address]; !asked {
			rows, err := s.points(ctx, address)
			if err != nil && !errors.Is(err, statusError(http.StatusBadRequest)) && !errors.Is(err, statusError(http.StatusNotFound)) {
				return nil, err
			}
			if histories[address] = rows; errors.Is(err, statusError(http.StatusBadRequest)) {
				s.unknownModel(want.Model)
			}
		}
		var last string
		for _, row := range histories[address] {
			if row.Date > last && s.matches(want, row) {
				last = row.Date
			}
		}
		if last != "" {
			pages[page{want.Model, last}] = true
		}
	}
	return pages, nil
}

func (s *search) history(id results.PointID) string {
	query := url.Values{"isl": {strconv.Itoa(id.ISL)}, "osl": {strconv.Itoa(id.OSL)}}
	if id.Scenario == results.Agentic {
		query = url.Values{"benchmarkType": {"agentic_traces"}}
	}
	query.Set("model", s.settings.DisplayName(id.Model))
	return s.address("benchmarks/history", query)
}

func (s *search) unknownModel(model string) {
	for _, want := range s.wanted {
		if want.Model == model {
			s.reasons[want.Config] = results.GapUnknownModel
		}
	}
}
