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
	"strings"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/imageref"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/results"
)

// Baseline returns the latest published rows of the expected points, and the
// evals of the runs behind them. A point that names an image matches only rows
// of that image, so pass the image from before the change. Finding nothing is
// not an error: the baseline's Gaps say why.
func (c *Client) Baseline(ctx context.Context, expected results.Expected) (results.Baseline, error) {
	if len(expected.Points) == 0 {
		return results.Baseline{}, nil
	}
	s := search{Client: c, wanted: expected.Points, reasons: map[string]string{}, verified: map[string]map[int64]bool{}}
	pages, err := s.pages(ctx)
	if err != nil {
		return results.Baseline{}, err
	}
	for _, page := range pages {
		if err := s.addPage(ctx, page); err != nil {
			return results.Baseline{}, err
		}
	}
	for _, step := range []func(context.Context) error{s.addDatasets, s.addDerivedMetrics, s.addEvals} {
		if err := step(ctx); err != nil {
			return results.Baseline{}, err
		}
	}
	s.found.Gaps = s.gaps()
	return s.found, nil
}

// search is one call of Baseline.
type search struct {
	*Client
	wanted []results.ExpectedPoint
	found  results.Baseline
	// reasons holds, by config, why a row was not to be had.
	reasons map[string]string
	// verified holds, by date, the runs whose commit is known.
	verified map[string]map[int64]bool
}

// page is one model's rows of one day.
type page struct{ model, date string }

// family holds the fields that every list of the dashboard shares.
type family struct {
	Model     string `json:"model"`
	Hardware  string `json:"hardware"`
	Framework string `json:"framework"`
	Precision string `json:"precision"`
}

func (s *search) familyOf(setup results.Setup) family {
	setup = s.settings.Names.Setup(setup)
	return family{setup.Model, setup.Hardware, setup.Framework, setup.Precision}
}

type latestImage struct {
	family
	SpecMethod    string `json:"spec_method"`
	BenchmarkType string `json:"benchmark_type"`
	Image         string `json:"image"`
	Date          string `json:"date"`
}

// pages lists the days on which the wanted points were last published, newest first.
func (s *search) pages(ctx context.Context) ([]page, error) {
	latest, err := get[[]latestImage](ctx, s.Client, s.address("latest-images", nil))
	if err != nil {
		return nil, err
	}
	pages := map[page]bool{}
	for _, want := range s.wanted {
		wanted := s.familyOf(want.Setup)
		for _, row := range latest {
			if row.family == wanted && cmp.Or(row.SpecMethod, "none") == want.SpecDecoding && sameImage(want.Image, row.Image) &&
				(row.BenchmarkType == "agentic_traces") == (want.Scenario == results.Agentic) {
				date, _, _ := strings.Cut(row.Date, "T")
				pages[page{want.Model, date}] = true
			}
		}
	}
	return slices.SortedFunc(maps.Keys(pages), func(a, b page) int {
		return cmp.Or(cmp.Compare(b.date, a.date), cmp.Compare(a.model, b.model))
	}), nil
}

// sameImage reads enroot's host#path as host/path.
func sameImage(want, published string) bool {
	return want == "" || imageref.Same(want, published)
}

func (s *search) addPage(ctx context.Context, p page) error {
	address := s.address("benchmarks", url.Values{"model": {s.settings.DisplayName(p.model)}, "date": {p.date}, "exact": {"true"}})
	rows, err := s.rows(ctx, address)
	if errors.Is(err, statusError(http.StatusBadRequest)) {
		for _, want := range s.wanted {
			if want.Model == p.model {
				s.reasons[want.Config] = results.GapUnknownModel
			}
		}
		return nil
	}
	if err != nil {
		return err
	}
	for _, row := range rows.Points {
		configs := s.configsOf(row)
		if len(configs) == 0 || s.superseded(row) {
			continue
		}
		verified, err := s.verifiedRuns(ctx, p.date)
		if err != nil {
			return err
		}
		if !verified[row.RunID] {
			for _, config := range configs {
				s.reasons[config] = results.GapUnverified
			}
			continue
		}
		s.found.Points = append(s.found.Points, row)
		s.cite(address, s.workflowInfo(p.date))
	}
	return nil
}

// rows reads a list, and of it only the wanted families, so that another
// team's odd row is no problem of ours.
func (s *search) rows(ctx context.Context, address string) (results.Set, error) {
	all, err := get[[]json.RawMessage](ctx, s.Client, address)
	if err != nil {
		return results.Set{}, err
	}
	wanted := map[family]bool{}
	for _, want := range s.wanted {
		wanted[s.familyOf(want.Setup)] = true
	}
	var set results.Set
	for _, raw := range all {
		var row family
		if json.Unmarshal(raw, &row) == nil && wanted[row] {
			set.AddRow(address, raw)
		}
	}
	for _, problem := range set.Problems {
		if !slices.Contains(s.found.Problems, problem) {
			s.found.Problems = append(s.found.Problems, problem)
		}
	}
	return set, nil
}

func (s *search) configsOf(row results.Point) (configs []string) {
	key := s.settings.Names.Point(row.PointID)
	for _, want := range s.wanted {
		if s.settings.Names.Point(want.PointID) == key && sameImage(want.Image, row.Image) {
			configs = append(configs, want.Config)
		}
	}
	return configs
}

func (s *search) superseded(row results.Point) bool {
	return slices.ContainsFunc(s.found.Points, func(have results.Point) bool {
		return have.PointID == row.PointID && (have.Date > row.Date || row.RowID != 0 && have.RowID == row.RowID)
	})
}

func (s *search) cite(addresses ...string) {
	for _, address := range addresses {
		if !slices.Contains(s.found.Sources, address) {
			s.found.Sources = append(s.found.Sources, address)
		}
	}
}

// gaps explains each config that got no row, or lost some to a known cause.
func (s *search) gaps() (gaps []results.Gap) {
	reasons := map[string]string{}
	for _, want := range s.wanted {
		reasons[want.Config] = results.GapUnpublished
	}
	for _, row := range s.found.Points {
		for _, config := range s.configsOf(row) {
			delete(reasons, config)
		}
	}
	maps.Copy(reasons, s.reasons)
	for _, config := range slices.Sorted(maps.Keys(reasons)) {
		gaps = append(gaps, results.Gap{Config: config, Reason: reasons[config]})
	}
	return gaps
}
