// Package dashboardsim simulates the InferenceX dashboard, and the result artifacts
// of a run, for the simulate command and for tests.
package dashboardsim

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"net/http/httptest"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/klaud-policy/klaud-policy/engine/internal/client/dashboard"
	"github.com/klaud-policy/klaud-policy/engine/internal/client/httpretry"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/results"
)

// The server's routes, and the key that opens its telemetry.
const (
	APIPath      = "/api/v1"
	CapacityPath = "/api/status/scheduler"
	Key          = "simulated-dashboard-key"
)

const (
	firstRun     = 35_000_000_001
	clusterNodes = 1024
)

// Server is a dashboard. It is an [http.Handler], and an [http.RoundTripper]
// that needs no socket.
type Server struct {
	settings dashboard.Settings
	clock    httpretry.Clock

	mu       sync.Mutex
	runs     []publication
	points   []storedPoint
	evals    []row
	clusters map[string]bool
	full     bool
}

type publication struct {
	run  int64
	date string
}

// storedPoint is a published point. Its id is its index plus one.
type storedPoint struct {
	results.ExpectedPoint
	publication
	row row
}

// New returns a dashboard with nothing published and free clusters. A nil
// clock is the real one.
func New(settings dashboard.Settings, clock httpretry.Clock) *Server {
	return &Server{settings: settings, clock: cmp.Or[httpretry.Clock](clock, httpretry.SystemClock{}), clusters: map[string]bool{}}
}

// Config connects a client to the server within this process.
func (s *Server) Config() dashboard.Config {
	const origin = "http://127.0.0.1"
	return dashboard.Config{URL: origin + APIPath, CapacityURL: origin + CapacityPath, Key: Key, Transport: s, Clock: s.clock}
}

// Publish adds one run's healthy results on a date (YYYY-MM-DD), and the
// clusters that its points name.
func (s *Server) Publish(measured results.Expected, date string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	run := publication{firstRun + int64(len(s.runs)), date}
	s.runs = append(s.runs, run)
	for _, p := range measured.Points {
		common := publishedRow(len(s.points)+1, p.Setup, p.Conc, s.settings.Names, run)
		s.points = append(s.points, storedPoint{p, run, merged(common, publishedPoint(p))})
		s.clusters["cluster:"+strings.TrimPrefix(cmp.Or(p.Runner, p.Hardware), "cluster:")] = true
	}
	for _, e := range measured.Evals {
		common := publishedRow(len(s.evals)+1, e.Setup, e.Conc, s.settings.Names, run)
		s.evals = append(s.evals, merged(common, row{"task": e.Task, "metrics": row{"em_strict": healthyScore, "n_eff": evalSamples}}))
	}
}

// SetFull fills every cluster, or frees them again.
func (s *Server) SetFull(full bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.full = full
}

// RoundTrip serves a request in place.
func (s *Server) RoundTrip(request *http.Request) (*http.Response, error) {
	recorder := httptest.NewRecorder()
	s.ServeHTTP(recorder, request)
	return recorder.Result(), nil
}

// ServeHTTP answers the dashboard's routes.
func (s *Server) ServeHTTP(w http.ResponseWriter, request *http.Request) {
	s.mu.Lock()
	defer s.mu.Unlock()
	answer, status := s.route(request)
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(answer) // Only a client that left can fail it.
}

func (s *Server) route(request *http.Request) (answer any, status int) {
	query := request.URL.Query()
	switch request.URL.Path {
	case APIPath + "/latest-images":
		return s.latestImages(), http.StatusOK
	case APIPath + "/benchmarks":
		return s.benchmarks(query.Get("model"), query.Get("date"))
	case APIPath + "/workflow-info":
		return s.workflowInfo(query.Get("date")), http.StatusOK
	case APIPath + "/evaluations":
		return append([]row{}, s.evals...), http.StatusOK
	case APIPath + "/derived-agentic-metrics":
		return s.derivedMetrics(strings.Split(query.Get("ids"), ","))
	case APIPath + "/benchmark-siblings":
		if p, ok := s.point(query.Get("id")); ok {
			return row{"sku": row{"dataset_slug": dataset, "github_run_id": p.run}}, http.StatusOK
		}
	case CapacityPath:
		if request.Header.Get("Authorization") != "Bearer "+Key {
			return row{"error": "Unauthorized"}, http.StatusUnauthorized
		}
		return s.scheduler(), http.StatusOK
	}
	return row{"error": "Not found"}, http.StatusNotFound
}

func (s *Server) point(id string) (storedPoint, bool) {
	n, err := strconv.Atoi(id)
	if err != nil || n < 1 || n > len(s.points) {
		return storedPoint{}, false
	}
	return s.points[n-1], true
}

// latestImages lists the images of each family's last day.
func (s *Server) latestImages() []row {
	newestFirst := slices.SortedStableFunc(slices.Values(s.points), func(a, b storedPoint) int { return cmp.Compare(b.date, a.date) })
	latest, lastDay, listed := []row{}, map[string]string{}, map[string]bool{}
	for _, p := range newestFirst {
		entry := row{}
		for _, field := range []string{"model", "hardware", "framework", "precision", "spec_method", "disagg", "benchmark_type", "isl", "osl"} {
			entry[field] = p.row[field]
		}
		family := fmt.Sprint(entry)
		if lastDay[family] = cmp.Or(lastDay[family], p.date); lastDay[family] == p.date && !listed[family+p.Image] {
			listed[family+p.Image] = true
			latest = append(latest, merged(entry, row{"image": p.Image, "date": p.date}))
		}
	}
	return latest
}

func (s *Server) benchmarks(displayName, date string) (answer any, status int) {
	rows, known := []row{}, false
	for _, p := range s.points {
		if s.settings.DisplayName(p.Model) == displayName {
			if known = true; p.date == date {
				rows = append(rows, p.row)
			}
		}
	}
	if !known {
		return row{"error": "Unknown model"}, http.StatusBadRequest
	}
	return rows, http.StatusOK
}

func (s *Server) workflowInfo(date string) row {
	runs, configs := []row{}, []row{}
	for _, p := range s.runs {
		if p.date == date {
			runs = append(runs, row{"github_run_id": p.run, "run_attempt": 1})
			configs = append(configs, row{"github_run_id": strconv.FormatInt(p.run, 10), "head_sha": fmt.Sprintf("%040x", p.run)})
		}
	}
	return row{"runs": runs, "runConfigs": configs, "changelogs": []row{}}
}

func (s *Server) derivedMetrics(ids []string) (answer row, status int) {
	if len(ids) > 200 {
		return row{"error": "Too many ids"}, http.StatusBadRequest
	}
	answer = row{}
	for _, id := range ids {
		if p, ok := s.point(id); ok {
			answer[id] = row{"p90_e2e_norm_intvty": 1000 / speedsOf(p.PointID, 0).e2el()}
		}
	}
	return answer, http.StatusOK
}

func (s *Server) scheduler() row {
	allocated, clusters := 0, []row{}
	if s.full {
		allocated = clusterNodes
	}
	for _, label := range slices.Sorted(maps.Keys(s.clusters)) {
		clusters = append(clusters, row{"clusterLabel": label, "schedulableNodes": clusterNodes, "allocatedNodes": allocated})
	}
	now := s.clock.Now().UTC()
	return row{"kind": "inferencex.status.scheduler", "generatedAt": now, "data": row{
		"available": true,
		"snapshot":  row{"snapshotAt": now, "stalled": false, "packingMetrics": clusters, "queue": []row{}},
	}}
}
