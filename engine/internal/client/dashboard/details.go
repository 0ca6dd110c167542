package dashboard

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/results"
)

// maxDerivedIDs is the dashboard's limit on one request for derived metrics.
const maxDerivedIDs = 200

func (s *search) workflowInfo(date string) string {
	return s.address("workflow-info", url.Values{"date": {date}})
}

// verifiedRuns returns the runs of a day that have exactly one commit on record.
func (s *search) verifiedRuns(ctx context.Context, date string) (map[int64]bool, error) {
	if runs, known := s.verified[date]; known {
		return runs, nil
	}
	info, err := get[struct {
		RunConfigs []struct {
			RunID   json.Number `json:"github_run_id"`
			HeadSHA string      `json:"head_sha"`
		} `json:"runConfigs"`
	}](ctx, s.Client, s.workflowInfo(date))
	if err != nil {
		return nil, err
	}
	if info.RunConfigs == nil {
		return nil, unknownFormat(s.workflowInfo(date))
	}
	first, runs := map[int64]string{}, map[int64]bool{}
	for _, config := range info.RunConfigs {
		run, err := config.RunID.Int64()
		switch {
		case err != nil || config.HeadSHA == "":
		case first[run] == "":
			first[run], runs[run] = config.HeadSHA, true
		case first[run] != config.HeadSHA:
			runs[run] = false
		}
	}
	s.verified[date] = runs
	return runs, nil
}

func (s *search) agenticRows() (rows []*results.Point) {
	for i, row := range s.found.Points {
		if row.Scenario == results.Agentic && row.RowID != 0 {
			rows = append(rows, &s.found.Points[i])
		}
	}
	return rows
}

// addDatasets asks once for each curve of a run, whose points share a dataset.
func (s *search) addDatasets(ctx context.Context) error {
	type curve struct {
		name string
		run  int64
	}
	datasets := map[curve]string{}
	for _, row := range s.agenticRows() {
		key := curve{row.Curve(), row.RunID}
		if _, known := datasets[key]; !known {
			siblings, err := get[struct {
				SKU struct {
					Dataset string      `json:"dataset_slug"`
					RunID   json.Number `json:"github_run_id"`
				} `json:"sku"`
			}](ctx, s.Client, s.address("benchmark-siblings", url.Values{"id": {strconv.FormatInt(row.RowID, 10)}}))
			if err != nil && !errors.Is(err, statusError(http.StatusNotFound)) {
				return err
			}
			datasets[key] = ""
			if siblings.SKU.RunID.String() == strconv.FormatInt(row.RunID, 10) {
				datasets[key] = siblings.SKU.Dataset
			}
		}
		row.Dataset = datasets[key]
	}
	return nil
}

func (s *search) addDerivedMetrics(ctx context.Context) error {
	for rows := range slices.Chunk(s.agenticRows(), maxDerivedIDs) {
		ids := make([]string, len(rows))
		for i, row := range rows {
			ids[i] = strconv.FormatInt(row.RowID, 10)
		}
		derived, err := get[map[string]struct {
			Intvty *float64 `json:"p90_e2e_norm_intvty"`
		}](ctx, s.Client, s.address("derived-agentic-metrics", url.Values{"ids": {strings.Join(ids, ",")}}))
		if err != nil && !errors.Is(err, statusError(http.StatusNotFound)) {
			return err
		}
		for i, row := range rows {
			if value := derived[ids[i]].Intvty; value != nil {
				row.Metrics.E2ENormIntvty = value
			}
		}
	}
	return nil
}

// addEvals takes evals by run, since their rows name no image.
func (s *search) addEvals(ctx context.Context) error {
	if len(s.found.Points) == 0 {
		return nil
	}
	address := s.address("evaluations", nil)
	rows, err := s.rows(ctx, address)
	if err != nil {
		return err
	}
	names := s.settings.Names
	for _, eval := range rows.Evals {
		if slices.ContainsFunc(s.found.Points, func(p results.Point) bool {
			return p.RunID == eval.RunID && names.Setup(p.Setup) == names.Setup(eval.Setup)
		}) {
			s.found.Evals = append(s.found.Evals, eval)
			s.cite(address)
		}
	}
	return nil
}
