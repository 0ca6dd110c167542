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
	"net/url"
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

const firstRun = 35_000_000_001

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
	sizes    map[string]size
	load     Load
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
	return &Server{
		settings: settings, clock: cmp.Or[httpretry.Clock](clock, httpretry.SystemClock{}),
		clusters: map[string]bool{}, sizes: map[string]size{}, load: Load{Free: clusterNodes},
	}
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
		return s.day(query)
	case APIPath + "/benchmarks/history":
		return s.history(query)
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

// latestImages has one row for each model, hardware, framework, precision,
// speculation and workload. A config that is published later takes that row
// from the others that share it.
func (s *Server) latestImages() []row {
	latest := map[string]row{}
	for _, p := range slices.SortedStableFunc(slices.Values(s.points), func(a, b storedPoint) int { return cmp.Compare(a.date, b.date) }) {
		slot := row{}
		for _, field := range []string{"model", "hardware", "framework", "precision", "spec_method", "benchmark_type", "isl", "osl"} {
			slot[field] = p.row[field]
		}
		latest[fmt.Sprint(slot)] = merged(slot, row{"disagg": p.row["disagg"], "image": p.Image, "date": p.date})
	}
	rows := []row{}
	for _, slot := range slices.Sorted(maps.Keys(latest)) {
		rows = append(rows, latest[slot])
	}
	return rows
}

// benchmarks lists what view makes of a model's points, leaving out those for which it gives nil.
func (s *Server) benchmarks(displayName string, view func(storedPoint) row) (answer any, status int) {
	rows, known := []row{}, false
	for _, p := range s.points {
		if s.settings.DisplayName(p.Model) != displayName {
			continue
		}
		known = true
		if shown := view(p); shown != nil {
			rows = append(rows, shown)
		}
	}
	if !known {
		return row{"error": "Unknown model"}, http.StatusBadRequest
	}
	return rows, http.StatusOK
}

func (s *Server) day(query url.Values) (answer any, status int) {
	return s.benchmarks(query.Get("model"), func(p storedPoint) row {
		if p.date != query.Get("date") {
			return nil
		}
		return p.row
	})
}

// history lists one workload's rows of every day. Like the real route, it leaves out mean latencies.
func (s *Server) history(query url.Values) (answer any, status int) {
	agentic := query.Get("benchmarkType") == "agentic_traces"
	if !agentic && (!query.Has("isl") || !query.Has("osl")) {
		return row{"error": "Missing parameters"}, http.StatusBadRequest
	}
	return s.benchmarks(query.Get("model"), func(p storedPoint) row {
		sameLengths := strconv.Itoa(p.ISL) == query.Get("isl") && strconv.Itoa(p.OSL) == query.Get("osl")
		if agentic != (p.Scenario == results.Agentic) || !agentic && !sameLengths {
			return nil
		}
		metrics := merged(p.row["metrics"].(row))
		maps.DeleteFunc(metrics, func(name string, _ any) bool { return strings.HasPrefix(name, "mean_") })
		return merged(p.row, row{"metrics": metrics})
	})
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
