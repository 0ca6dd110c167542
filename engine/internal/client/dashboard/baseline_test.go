package dashboard_test

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/klaud-policy/klaud-policy/engine/internal/client/dashboard"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/results"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
	"github.com/klaud-policy/klaud-policy/engine/internal/sim/dashboardsim"
)

const oldImage = "registry.example/sglang:v1"

// stillClock never waits.
type stillClock struct{}

func (stillClock) Now() time.Time                             { return time.Date(2026, 10, 2, 12, 0, 0, 0, time.UTC) }
func (stillClock) Sleep(context.Context, time.Duration) error { return nil }

func settings(t *testing.T) dashboard.Settings {
	t.Helper()
	s, err := dashboard.LoadSettings(policy.Builtin())
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// serve returns a client of a loopback server.
func serve(t *testing.T, key string, handler http.HandlerFunc) *dashboard.Client {
	t.Helper()
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	client, err := dashboard.New(dashboard.Config{
		URL: server.URL + dashboardsim.APIPath, CapacityURL: server.URL + dashboardsim.CapacityPath, Key: key, Clock: stillClock{},
	}, settings(t))
	if err != nil {
		t.Fatal(err)
	}
	return client
}

func curve(image string, concs ...int) (expected results.Expected) {
	setup := results.Setup{
		Model: "glm5", Hardware: "mi355x", Framework: "sglang-disagg", Precision: "fp8", SpecDecoding: "none",
		Prefill: results.Role{Workers: 1, TP: 8, EP: 1, PP: 1, DCP: 1, PCP: 1},
	}
	for _, conc := range concs {
		id := results.PointID{Setup: setup, Scenario: results.Agentic, Conc: conc}
		expected.Points = append(expected.Points, results.ExpectedPoint{PointID: id, Config: "glm", Image: image})
	}
	expected.Evals = []results.ExpectedEval{{EvalID: results.EvalID{Setup: setup, Suite: "gsm8k", Task: "gsm8k", Conc: concs[0]}, Config: "glm"}}
	return expected
}

// published is a dashboard with two runs, in whose answers for one route a text can be replaced.
func published(t *testing.T, route, old, replacement string) *dashboard.Client {
	t.Helper()
	sim := dashboardsim.New(settings(t), stillClock{})
	sim.Publish(curve("registry.example/sglang:v0", 1, 2), "2026-09-01")
	sim.Publish(curve(oldImage, 1, 2, 4), "2026-10-01")
	return serve(t, dashboardsim.Key, func(w http.ResponseWriter, r *http.Request) {
		if r.Header.Get("Authorization") != "" {
			t.Errorf("the key went to %s", r.URL.Path)
		}
		answer := httptest.NewRecorder()
		sim.ServeHTTP(answer, r)
		body := answer.Body.String()
		if strings.HasSuffix(r.URL.Path, "/"+route) {
			if _, err := fmt.Sscanf(replacement, "HTTP %d", &answer.Code); err != nil {
				body = strings.Replace(body, old, replacement, 1)
			}
		}
		w.WriteHeader(answer.Code)
		_, _ = fmt.Fprint(w, body)
	})
}

func TestBaselineTakesTheLatestRunsRowsAndEvals(t *testing.T) {
	got, err := published(t, "", "", "").Baseline(t.Context(), curve("registry.example#sglang:v1", 1, 2, 8))
	if err != nil || len(got.Points) != 2 || len(got.Evals) != 1 || len(got.Gaps) > 0 {
		t.Fatalf("got %+v, %v", got, err)
	}
	for _, p := range got.Points {
		if p.Date != "2026-10-01" || p.Dataset == "" || p.Metrics.E2ENormIntvty == nil || p.RunID != got.Evals[0].RunID {
			t.Errorf("got %+v", p.Measurement)
		}
	}
	if want := "/api/v1/benchmarks?date=2026-10-01&exact=true&model=GLM-5"; len(got.Sources) != 3 || !strings.HasSuffix(got.Sources[0], want) {
		t.Errorf("sources: %v", got.Sources)
	}
}

func TestBaselineSaysWhatItLacks(t *testing.T) {
	const configs = `"runConfigs":[`
	for name, c := range map[string]struct {
		image, route, old, replacement string
		points, problems               int
		gap                            string
	}{
		"any image":            {points: 2},
		"another image":        {image: "registry.example/sglang:v7", gap: results.GapUnpublished},
		"an earlier image":     {image: "registry.example/sglang:v0", points: 2},
		"no history route":     {image: "registry.example/sglang:v0", route: "history", replacement: "HTTP 404", gap: results.GapUnpublished},
		"a row of another":     {image: oldImage, route: "benchmarks", old: "sglang:v1", replacement: "sglang:v9", points: 1},
		"an unknown model":     {route: "benchmarks", replacement: "HTTP 400", gap: results.GapUnknownModel},
		"a run of no commit":   {route: "workflow-info", old: "head_sha", replacement: "other", gap: results.GapUnverified},
		"a run of two commits": {route: "workflow-info", old: configs, replacement: configs + `{"github_run_id":35000000002,"head_sha":"other"},`, gap: results.GapUnverified},
		"one commit twice":     {route: "workflow-info", old: configs, replacement: configs + fmt.Sprintf(`{"github_run_id":35000000002,"head_sha":"%040x"},`, 35000000002), points: 2},
		"our unreadable row":   {route: "benchmarks", old: `"conc":1`, replacement: `"conc":"one"`, points: 1, problems: 1},
		"another's odd row":    {route: "benchmarks", old: "[", replacement: `[{"model":"video"},7,`, points: 2},
		"no dataset on record": {route: "benchmark-siblings", replacement: "HTTP 404", points: 2},
	} {
		got, err := published(t, c.route, c.old, c.replacement).Baseline(t.Context(), curve(c.image, 1, 2))
		var gaps []results.Gap
		if c.gap != "" {
			gaps = []results.Gap{{Config: "glm", Reason: c.gap}}
		}
		if diff := cmp.Diff(gaps, got.Gaps); err != nil || diff != "" || len(got.Points) != c.points || len(got.Problems) != c.problems {
			t.Errorf("%s: %d points, %v, %v\n%s", name, len(got.Points), got.Problems, err, diff)
		}
		if c.points == 0 && len(got.Evals) > 0 {
			t.Errorf("%s: evals of a run that does not count", name)
		}
	}
}

func TestAFailureIsNotAMissingBaseline(t *testing.T) {
	for _, route := range []string{"latest-images", "benchmarks", "workflow-info", "benchmark-siblings", "derived-agentic-metrics", "evaluations"} {
		for _, fault := range []string{"HTTP 503", "<html>"} {
			_, err := published(t, route, "", fault).Baseline(t.Context(), curve(oldImage, 1))
			if !errors.Is(err, dashboard.ErrUnobserved) || !strings.Contains(err.Error(), route) {
				t.Errorf("%s from %s: got %v", fault, route, err)
			}
		}
	}
}

func TestBaselineIsFoundBehindALaterSibling(t *testing.T) {
	for _, siblingImage := range []string{"registry.example/sglang:v2", oldImage} {
		for _, scenario := range []results.PointID{{Scenario: results.Agentic}, {Scenario: results.FixedSeqLen, ISL: 8192, OSL: 1024}} {
			own, sibling := curve(oldImage, 1, 2), curve(siblingImage, 1, 2)
			for i := range own.Points {
				for _, p := range []*results.ExpectedPoint{&own.Points[i], &sibling.Points[i]} {
					p.Scenario, p.ISL, p.OSL = scenario.Scenario, scenario.ISL, scenario.OSL
				}
				sibling.Points[i].Prefill.TP = 4
			}
			sim := dashboardsim.New(settings(t), stillClock{})
			sim.Publish(own, "2026-08-01")
			sim.Publish(own, "2026-09-01")
			sim.Publish(sibling, "2026-10-01")
			got, err := serve(t, "", sim.ServeHTTP).Baseline(t.Context(), own)
			if err != nil || len(got.Points) != 2 || len(got.Evals) != 1 || len(got.Gaps) > 0 {
				t.Fatalf("%s, %s: got %+v, %v", siblingImage, scenario.Scenario, got, err)
			}
			if p := got.Points[0]; p.Date != "2026-09-01" || p.Metrics.MeanTPOT == nil {
				t.Errorf("%s, %s: got %+v", siblingImage, scenario.Scenario, p.Measurement)
			}
		}
	}
}

func TestAnAnswerInNoKnownFormatIsNotAMissingBaseline(t *testing.T) {
	sim := dashboardsim.New(settings(t), stillClock{})
	sim.Publish(curve(oldImage, 1), "2026-09-01")
	sim.Publish(curve("registry.example/sglang:v2", 1), "2026-10-01")
	answering := func(route, answer string) error {
		_, err := serve(t, "", func(w http.ResponseWriter, r *http.Request) {
			if strings.HasSuffix(r.URL.Path, "/"+route) {
				_, _ = fmt.Fprint(w, answer)
				return
			}
			sim.ServeHTTP(w, r)
		}).Baseline(t.Context(), curve(oldImage, 1))
		return err
	}
	for _, route := range []string{"latest-images", "history", "benchmarks", "workflow-info", "evaluations"} {
		for _, answer := range []string{`{"error":"Unauthorized"}`, `[{"error":"Unauthorized"}]`, "null", "[7]"} {
			if err := answering(route, answer); !errors.Is(err, dashboard.ErrUnobserved) {
				t.Errorf("%s from %s: got %v", answer, route, err)
			}
		}
	}
	for _, route := range []string{"history", "benchmarks"} {
		if err := answering(route, `[{"model":"glm5","hardware":"mi355x","framework":"mori-sglang","precision":"fp8"}]`); !errors.Is(err, dashboard.ErrUnobserved) {
			t.Errorf("only unreadable rows from %s: got %v", route, err)
		}
		if err := answering(route, "[]"); err != nil {
			t.Errorf("no rows from %s: got %v", route, err)
		}
	}
}

func TestBaselineRetriesAndAsksInBatches(t *testing.T) {
	var concs []int
	for conc := range 201 {
		concs = append(concs, conc+1)
	}
	sim := dashboardsim.New(settings(t), stillClock{})
	sim.Publish(curve(oldImage, concs...), "2026-10-01")
	requests := 0
	got, err := serve(t, "", func(w http.ResponseWriter, r *http.Request) {
		if requests++; requests == 1 {
			w.WriteHeader(http.StatusBadGateway)
			return
		}
		sim.ServeHTTP(w, r)
	}).Baseline(t.Context(), curve(oldImage, concs...))
	lacks := slices.ContainsFunc(got.Points, func(p results.Point) bool { return p.Metrics.E2ENormIntvty == nil })
	if err != nil || len(got.Points) != 201 || lacks || requests != 8 {
		t.Errorf("%d points in %d requests, %v", len(got.Points), requests, err)
	}
}

func TestAddressesAreChecked(t *testing.T) {
	for want, env := range map[string]map[string]string{
		"KLAUD_DASHBOARD_URL must be": {"KLAUD_DASHBOARD_URL": "http://user:password@127.0.0.1"},
		"KLAUD_TELEMETRY_URL must be": {"KLAUD_TELEMETRY_URL": "status"},
		"travel unencrypted":          {"KLAUD_TELEMETRY_URL": "http://dashboard.invalid", "KLAUD_DASHBOARD_API_KEY": "key"},
	} {
		_, err := dashboard.New(dashboard.Config{}.WithEnv(func(name string) string { return env[name] }), dashboard.Settings{})
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
