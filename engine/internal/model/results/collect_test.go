package results_test

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/testkit"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/results"
)

// upload is an artifact. One without a name stands for the start of a rerun.
type upload struct {
	name, rows string
	// id is its place in the list, unless it is set.
	id int64
}

func up(name string, rows ...string) upload { return upload{name: name, rows: array(rows...)} }

var rerun = upload{}

// store serves uploads, which are oldest first.
type store struct {
	t           *testing.T
	uploads     []upload
	newestFirst bool
	// once is for a run that had one attempt, and unfiltered for a server that cannot list by name.
	once, unfiltered bool
	calls, downloads int
}

func (s *store) list() (artifacts []results.Artifact) {
	s.calls++
	for i, u := range s.uploads {
		if u.name != "" {
			artifacts = append(artifacts, results.Artifact{ID: cmp.Or(u.id, int64(i)), Name: u.name, CreatedAt: time.Unix(int64(i), 0)})
		}
	}
	if s.newestFirst {
		slices.Reverse(artifacts)
	}
	return artifacts
}

func (s *store) Page(_ context.Context, number int) ([]results.Artifact, int, error) {
	all := s.list()
	return all[(number-1)*100 : min(number*100, len(all))], max((len(all)+99)/100, 1), nil
}

func (s *store) Named(_ context.Context, name string) ([]results.Artifact, error) {
	return slices.DeleteFunc(s.list(), func(a results.Artifact) bool { return a.Name != name && !s.unfiltered }), nil
}

func (s *store) Download(_ context.Context, a results.Artifact) ([]byte, error) {
	s.calls++
	s.downloads++
	return zipOf(s.t, "rows.json", s.uploads[a.CreatedAt.Unix()].rows), nil
}

func (s *store) collect(passed bool, limits results.Limits) results.Comparison {
	s.t.Helper()
	run := results.Run{Store: s, Once: s.once, Passed: passed}
	if i := slices.Index(s.uploads, rerun); i >= 0 {
		run.Rerun = time.Unix(int64(i), 0)
	}
	return results.Compare(results.Inputs{Measured: testkit.Must(results.Collect(s.t.Context(), run, limits))})
}

const (
	slow   = fixed + `,"output_tput_per_gpu":1`
	good   = fixed
	other  = fixed + `,"conc":16`
	failed = fixed + `,"output_tput_per_gpu":70,"benchmark_outcome":{"status":"passed","requested":100,"failed":30}`
)

func TestCollect(t *testing.T) {
	lasting := func(seconds, output int) string {
		return agentic + fmt.Sprintf(`,"request_metrics":{"throughput":{"duration_seconds":%d,"per_gpu":{"output_tput_tps":%d}}}`, seconds, output)
	}
	for name, c := range map[string]struct {
		uploads   []upload
		want      string
		downloads int
	}{
		"nothing":                  {nil, "", 0},
		"the aggregate will do":    {[]upload{up("bmk_a", good), up("bmk_b", other), up("results_bmk", good, other), up("server_logs_a")}, ">50 >50", 1},
		"the newest of a name":     {[]upload{up("results_bmk", slow), up("results_bmk", good)}, ">50", 1},
		"no aggregate":             {[]upload{up("bmk_a", good), up("bmk_agentic_b", agentic)}, ">10 >50", 2},
		"a producer reran":         {[]upload{up("bmk_a", slow), up("bmk_b", other), up("results_bmk", slow, other), up("bmk_a", good)}, ">50 >50", 2},
		"the aggregate lacks rows": {[]upload{up("bmk_agentic_b", agentic), up("bmk_a", good), up("results_bmk", good)}, ">10 >50", 2},
		"the aggregate is damaged": {[]upload{up("bmk_a", good), up("bmk_b", other), {name: "results_bmk", rows: "[{"}}, ">50 >50 unreadable", 3},
		"an unreadable row":        {[]upload{up("bmk_a", good), up("bmk_b", `"conc":0`), up("results_bmk", good, `"conc":0`)}, ">50 unreadable", 1},
		"a rerun on another runner": {
			[]upload{up("bmk_node1", slow), up("bmk_node2", good), up("results_bmk", good, slow)}, ">50 duplicate", 2,
		},
		"only the reruns are downloaded": {
			[]upload{up("bmk_a", other), up("bmk_node1", slow), up("bmk_node2", good), up("bmk_agentic_b", agentic), up("results_bmk", good, other, slow, agentic)},
			">10 >50 >50 duplicate", 3,
		},
		"a failed row is the stale one": {[]upload{up("bmk_node1", failed), rerun, up("bmk_node2", slow), up("results_bmk", slow, failed)}, ">1 duplicate", 1},
		"so is one that was cut short": {
			[]upload{up("bmk_1", lasting(900, 5)), rerun, up("bmk_2", lasting(3600, 9)), up("results_bmk", lasting(3600, 9), lasting(900, 5))}, ">9 duplicate", 1,
		},
		"the collector took the higher id": {
			[]upload{{"bmk_a", array(good), 99}, rerun, up("bmk_a", slow), up("results_bmk", good)}, ">1 duplicate", 2,
		},
		"evals reran":    {[]upload{up("eval_results_all", evalRow), up("eval_x_2")}, "unreadable", 0},
		"only logs came": {[]upload{up("eval_results_all", evalRow), up("eval_server_logs_x")}, "", 1},
	} {
		for _, limits := range []results.Limits{{}, {Calls: 7}} {
			s := &store{t: t, uploads: c.uploads}
			if got := summary(s.collect(true, limits)); got != c.want || s.downloads != c.downloads {
				t.Errorf("%s, %+v: got %q in %d downloads; want %q in %d", name, limits, got, s.downloads, c.want, c.downloads)
			}
		}
	}
}

// jobs returns what the jobs of some points upload, and their rows.
func jobs(from, to int, runner, row string) (uploads []upload, rows []string) {
	for conc := from; conc <= to; conc++ {
		rows = append(rows, row+fmt.Sprint(`,"conc":`, conc))
		stem := fmt.Sprintf("glm5_conc%d_%s", conc, runner)
		uploads = append(uploads, up("bmk_"+stem, rows[len(rows)-1]), up("server_logs_"+stem), up("gpu_metrics_"+stem))
	}
	return uploads, rows
}

// tally counts the words of a summary.
func tally(c results.Comparison) map[string]int {
	counts := map[string]int{}
	for word := range strings.FieldsSeq(summary(c)) {
		counts[word]++
	}
	return counts
}

func TestCollectKeepsToItsCalls(t *testing.T) {
	type counts = map[string]int
	const size, limit = 400, 7
	rest, restRows := jobs(41, size, "node1", good)
	collected := func(rows ...[]string) []upload { return []upload{up("results_bmk", slices.Concat(rows...)...)} }
	evals, again := []upload{up("eval_results_all", evalRow)}, []upload{rerun}
	// reran is a sweep whose first 40 jobs ran twice.
	reran := func(first, second string) []upload {
		old, oldRows := jobs(1, 40, "node1", first)
		fresh, freshRows := jobs(1, 40, "node2", second)
		return slices.Concat(old, rest, evals, collected(oldRows, restRows), again, fresh, collected(freshRows, oldRows, restRows))
	}
	one, oneRow := jobs(41, 41, "node2", slow)
	stale, staleRow := jobs(1, 1, "node1", failed)
	var empty []upload
	for i := range 40 {
		empty = append(empty, upload{name: fmt.Sprint("bmk_failed", i), rows: "[]"})
	}
	for name, c := range map[string]struct {
		uploads []upload
		passed  bool
		want    counts
	}{
		"failed jobs passed in a rerun": {reran(failed, good), true, counts{">50": size, "duplicate": 40}},
		"and were slow":                 {reran(failed, slow), true, counts{">1": 40, ">50": size - 40, "duplicate": 40}},
		"one job that passed was rerun": {
			slices.Concat(rest, evals, again, one, collected(oneRow, restRows), evals), true, counts{">1": 1, ">50": size - 41, "duplicate": 1},
		},
		"only evals were rerun": {slices.Concat(rest, collected(restRows), again, evals), true, counts{">50": size - 40}},
		"and failed again":      {slices.Concat(rest, collected(restRows), again, evals), false, counts{">50": size - 40, "unconfirmed": 1}},
		"a rerun's row is not there": {
			slices.Concat(stale, rest, again, collected(staleRow, restRows), evals), true, counts{">70": 1, ">50": size - 40, "unconfirmed": 1},
		},
		"failed jobs uploaded no row": {slices.Concat(empty, rest[:30], collected(restRows[:10])), false, counts{">50": 10, "unconfirmed": 1}},
	} {
		for _, newestFirst := range []bool{false, true} {
			s := &store{t: t, uploads: c.uploads, newestFirst: newestFirst}
			testkit.Equal(t, fmt.Sprint(name, ", newest first: ", newestFirst), tally(s.collect(c.passed, results.Limits{Calls: limit})), c.want)
			if s.calls > limit {
				t.Errorf("%s: %d calls", name, s.calls)
			}
		}
	}

	// Each point is either judged by its newest row or named.
	for _, second := range []string{slow, failed, fixed + `,"output_tput_per_gpu":60`} {
		for _, newestFirst := range []bool{false, true} {
			s := &store{t: t, uploads: reran(good, second), newestFirst: newestFirst}
			exact := tally(s.collect(second != failed, results.Limits{}))
			testkit.Equal(t, "without a limit", []int{exact[">50"], exact["duplicate"], exact["unordered"]}, []int{size - 40, 40, 0})
			s.calls = 0
			got := tally(s.collect(second != failed, results.Limits{Calls: limit}))
			testkit.Equal(t, "calls, and points that are settled or named", []int{s.calls, got["duplicate"] + got["unordered"]}, []int{limit, 40})
			if second == slow {
				testkit.Equal(t, "slow points", got[">1"], 40)
			}
		}
	}
}

func TestCollectPaysOnlyForRowsThatNoAggregateHas(t *testing.T) {
	all, rows := jobs(1, 30, "node1", good)
	s := &store{t: t, uploads: append(slices.Clone(all), up("results_bmk", rows[10:]...))}
	testkit.Equal(t, "left out", tally(s.collect(false, results.Limits{Calls: 7})), map[string]int{">50": 30})
	testkit.Equal(t, "calls", s.calls, 2+10)

	all, rows = jobs(1, 400, "node1", good)
	fresh, _ := jobs(1, 10, "node2", slow)
	for _, newestFirst := range []bool{false, true} {
		s = &store{t: t, uploads: slices.Concat(all, []upload{up("results_bmk", rows...), rerun}, fresh), newestFirst: newestFirst}
		testkit.Equal(t, "never collected", tally(s.collect(false, results.Limits{Calls: 7})), map[string]int{">1": 10, ">50": 390})
		testkit.Equal(t, "downloads", s.downloads, 1+10)
	}
}

// lone is a run with one artifact that cannot be downloaded.
type lone struct {
	results.Store

	artifact results.Artifact
}

var errOffline = errors.New("offline")

func (l lone) Page(context.Context, int) ([]results.Artifact, int, error) {
	return []results.Artifact{l.artifact}, 1, nil
}

func (lone) Download(context.Context, results.Artifact) ([]byte, error) { return nil, errOffline }

func TestCollectTakesNoFailureForAnEmptyRun(t *testing.T) {
	for want, artifact := range map[error]results.Artifact{
		results.ErrExpired: {Name: "results_bmk", Expired: true},
		errOffline:         {Name: "eval_results_all"},
	} {
		if _, err := results.Collect(t.Context(), results.Run{Store: lone{artifact: artifact}}, results.Limits{}); !errors.Is(err, want) {
			t.Errorf("got %v, want %v", err, want)
		}
	}
}

func TestTheOrderOfAFirstAttemptsUploadsSaysNothing(t *testing.T) {
	uploads, rows := jobs(1, 30, "node1", good)
	aggregates := []upload{up("results_bmk", rows...), up("eval_results_all", evalRow)}
	s := &store{t: t, once: true, uploads: slices.Concat(aggregates, uploads, []upload{up("eval_x_1")})}
	compared := s.collect(true, results.Limits{Calls: 7})
	testkit.Equal(t, "points", tally(compared), map[string]int{">50": 30})
	testkit.Equal(t, "evals", len(compared.Evals), 1)
	testkit.Equal(t, "downloads", s.downloads, 2)
}

func TestAnIgnoredNameFilterListsTheArtifactsOnce(t *testing.T) {
	uploads, rows := jobs(1, 200, "node1", good)
	s := &store{t: t, unfiltered: true, uploads: append(uploads, up("results_bmk", rows...), rerun, up("bmk_glm5_conc1_node2", slow+`,"conc":1`))}
	testkit.Equal(t, "points", tally(s.collect(true, results.Limits{Calls: 7})), map[string]int{">50": 199, ">1": 1})
	testkit.Equal(t, "lists", s.calls-s.downloads, 2)
}
