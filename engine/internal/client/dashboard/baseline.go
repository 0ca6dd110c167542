package dashboard

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"net/url"
	"slices"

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
	for _, step := range []func(context.Context) error{s.addPoints, s.addDatasets, s.addDerivedMetrics, s.addEvals} {
		if err := step(ctx); err != nil {
			return results.Baseline{}, err
		}
	}
	s.found.Gaps = s.gaps()
	return s.found, nil
}

// BaselinePoints counts the expected points that have a baseline. It asks for less than Baseline does.
func (c *Client) BaselinePoints(ctx context.Context, expected results.Expected) (found int, err error) {
	s := search{Client: c, wanted: expected.Points, reasons: map[string]string{}, verified: map[string]map[int64]bool{}}
	err = s.addPoints(ctx)
	for _, want := range s.wanted {
		if slices.ContainsFunc(s.found.Points, func(row results.Point) bool { return s.matches(want, row) }) {
			found++
		}
	}
	return found, err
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

// Curve holds the fields that every list of the dashboard shares.
type Curve struct {
	Model     string `json:"model"`
	Hardware  string `json:"hardware"`
	Framework string `json:"framework"`
	Precision string `json:"precision"`
}

func (s *search) curveOf(setup results.Setup) Curve {
	setup = s.settings.Names.Setup(setup)
	return Curve{setup.Model, setup.Hardware, setup.Framework, setup.Precision}
}

// sameImage reads enroot's host#path as host/path.
func sameImage(want, published string) bool {
	return want == "" || imageref.Same(want, published)
}

func (s *search) addPage(ctx context.Context, p page) error {
	address := s.address("benchmarks", url.Values{"model": {s.settings.DisplayName(p.model)}, "date": {p.date}, "exact": {"true"}})
	rows, err := s.points(ctx, address)
	if errors.Is(err, statusError(http.StatusBadRequest)) {
		s.unknownModel(p.model)
		return nil
	}
	if err != nil {
		return err
	}
	for _, row := range rows {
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

// list reads a list of the dashboard, and keeps only the wanted families, so
// that another team's odd row does not matter. An answer that is neither empty
// nor has a row of any family is an error.
func (s *search) list(ctx context.Context, address string) (kept []json.RawMessage, err error) {
	all, err := get[[]json.RawMessage](ctx, s.Client, address)
	if err != nil {
		return nil, err
	}
	wanted := map[Curve]bool{}
	for _, want := range s.wanted {
		wanted[s.curveOf(want.Setup)] = true
	}
	recognised := all != nil && len(all) == 0
	for _, raw := range all {
		var row Curve
		if json.Unmarshal(raw, &row) != nil || row.Model == "" || row.Hardware == "" || row.Framework == "" || row.Precision == "" {
			continue
		}
		if recognised = true; wanted[row] {
			kept = append(kept, raw)
		}
	}
	if !recognised {
		return nil, unknownFormat(address)
	}
	return kept, nil
}

func unknownFormat(address string) error {
	return fmt.Errorf("%w: %s: the answer is in no known format", ErrUnobserved, address)
}

// rows reads a list of points or evals, and records those that cannot be read.
func (s *search) rows(ctx context.Context, address string) (set results.Set, err error) {
	all, err := s.list(ctx, address)
	for _, raw := range all {
		set.AddRow(address, raw)
	}
	for _, problem := range set.Problems {
		if !slices.Contains(s.found.Problems, problem) {
			s.found.Problems = append(s.found.Problems, problem)
		}
	}
	return set, err
}

// points is rows for benchmarks, of which at least one must be readable.
func (s *search) points(ctx context.Context, address string) ([]results.Point, error) {
	set, err := s.rows(ctx, address)
	if unreadable := set.CheckReadable(); unreadable != nil {
		return nil, fmt.Errorf("%w: no row can be read; %w", ErrUnobserved, unreadable)
	}
	return set.Points, err
}

func (s *search) matches(want results.ExpectedPoint, row results.Point) bool {
	return want.Conc == row.Conc && s.settings.Names.Point(want.PointID) == s.settings.Names.Point(row.PointID) && sameImage(want.Image, row.Image)
}

func (s *search) configsOf(row results.Point) (configs []string) {
	for _, want := range s.wanted {
		if s.matches(want, row) {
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
