package results_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/testkit"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/results"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
)

var names = results.Names{Frameworks: map[string]string{"sglang-disagg": "mori-sglang"}, Models: map[string]string{"gptoss": "gptoss120b"}}

// summary gives each pair as "old>new" output throughput, and then each problem.
func summary(c results.Comparison) string {
	side := func(m *results.Measurement) string {
		if m == nil {
			return ""
		}
		return fmt.Sprint(*m.Metrics.OutputTPS)
	}
	var words []string
	for _, p := range c.Points {
		words = append(words, side(p.Baseline)+">"+side(p.Result)+map[bool]string{true: "?"}[p.Ambiguous])
	}
	slices.Sort(words)
	for _, problem := range c.Problems {
		words = append(words, map[bool]string{true: "baseline-"}[problem.Baseline]+problem.Kind)
	}
	return strings.Join(words, " ")
}

func TestIdentity(t *testing.T) {
	const asFixed = `,"benchmark_type":"single_turn","isl":8192,"osl":1024`
	for name, c := range map[string]struct {
		old, now string
		same     bool
	}{
		"single node":               {published, agentic, true},
		"fixed sequence":            {published + asFixed, fixed, true},
		"two artifacts":             {fixed, fixed + `,"hw":"h200","image":"other"`, true},
		"the dashboard's names":     {published + split + `,"framework":"mori-sglang","model":"gptoss120b"`, agentic + split + `,"framework":"sglang-disagg","infmax_model_prefix":"gptoss","tp":8`, true},
		"one worker as single node": {published, agentic + oneWorker, true},
		"decode as a copy":          {published + `,"is_multinode":true,"prefill_num_workers":2,"decode_num_workers":2`, agentic + oneWorker + `,"prefill_num_workers":2`, true},
		"offload":                   {published + `,"offload_mode":"on"`, agentic + `,"kv_offloading":"dram","kv_offload_backend":{"name":"lmcache"}`, true},
		"DCP is not published":      {published, agentic + `,"dcp_size":2`, true},
		"other offload":             {published, agentic + `,"kv_offloading":"dram"`, false},
		"other scenario":            {published, fixed, false},
		"other lengths":             {published + asFixed, fixed + `,"isl":1024`, false},
		"other TP":                  {published, agentic + `,"tp":8`, false},
		"other EP":                  {published, agentic + `,"ep":4`, false},
		"other DP attention":        {published, agentic + `,"dp_attention":"true"`, false},
		"other hardware":            {published, agentic + `,"hw":"cluster:h100-lab"`, false},
		"other speculation":         {published, agentic + `,"spec_decoding":"mtp"`, false},
		"other concurrency":         {published, agentic + `,"conc":16`, false},
		"other worker count":        {published, agentic + oneWorker + `,"prefill_num_workers":2`, false},
		"other decode workers":      {published + split, agentic + split + `,"decode_num_workers":2`, false},
		"split against not":         {published, agentic + split + `,"prefill_num_workers":1`, false},
		"eval":                      {publishedEval, evalRow, true},
		"split eval":                {publishedEval + split, evalRow + split + `,"disagg":null`, true},
		"eval of one worker":        {publishedEval, evalRow + oneWorker, true},
		"eval published by suite":   {publishedEval, evalRow + `,"task":"gsm8k_cot"`, true},
		"other eval":                {publishedEval + `,"task":"gpqa"`, evalRow, false},
		"eval at other concurrency": {publishedEval, evalRow + `,"conc":64`, false},
	} {
		got := results.Compare(results.Inputs{Baseline: read(t, c.old), Measured: read(t, c.now), Names: names})
		if pairs := len(got.Points) + len(got.Evals); pairs != map[bool]int{true: 1, false: 2}[c.same] {
			t.Errorf("%s: %d pairs", name, pairs)
		}
	}
}

func TestRepeatedRows(t *testing.T) {
	old := func(output int, extra string) string {
		return fmt.Sprintf(`%s,"benchmark_type":"single_turn","isl":8192,"osl":1024,"id":%d,"metrics":{"output_tput_per_gpu":%d}%s`, published, output, output, extra)
	}
	now := func(output int, recipe string) string {
		return fmt.Sprintf(`%s,"output_tput_per_gpu":%d,"recipe_fingerprint":%q`, fixed, output, recipe)
	}
	for name, c := range map[string]struct {
		old, now []string
		want     string
	}{
		"an exact repeat is one row":  {[]string{old(10, ""), old(10, "")}, []string{now(9, "a"), now(9, "a")}, "10>9"},
		"the later result counts":     {[]string{old(10, "")}, []string{now(9, "a"), now(3, "a")}, "10>3 duplicate"},
		"the newest baseline counts":  {[]string{old(10, ""), old(30, `,"date":"2026-09-01"`)}, []string{now(9, "a")}, "10>9 baseline-duplicate"},
		"recipes pair by rank":        {[]string{old(10, ""), old(30, "")}, []string{now(29, "a"), now(9, "b")}, "10>9? 30>29?"},
		"a new recipe is not blamed":  {[]string{old(30, "")}, []string{now(9, "b"), now(29, "a")}, "30>29? >9"},
		"a dropped one is not either": {[]string{old(10, ""), old(30, "")}, []string{now(9, "b")}, "10>9? 30>"},
		"a fingerprint settles it":    {[]string{old(10, ""), old(30, `,"recipe_fingerprint":"b"`)}, []string{now(29, "a"), now(9, "b")}, "10>29 30>9"},
	} {
		if got := summary(results.Compare(results.Inputs{Baseline: read(t, c.old...), Measured: read(t, c.now...)})); got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func TestAnEvalsLastScoredAttemptCounts(t *testing.T) {
	got := results.Compare(results.Inputs{Measured: read(t,
		evalRow+`,"source":"eval_x_2/r.json"`, evalRow+`,"source":"eval_x_1/r.json","score":0.1`, evalRow+`,"source":"eval_x_3/r.json","score":null`)})
	if len(got.Evals) != 1 || *got.Evals[0].Result.Value != 0.95 || len(got.Problems) != 2 {
		t.Errorf("got %+v", got)
	}
}

func TestCoverage(t *testing.T) {
	var expected results.Expected
	wanted := read(t, fixed, fixed+`,"dcp_size":2`, fixed+`,"conc":16`, evalRow)
	for i, p := range wanted.Points {
		expected.Points = append(expected.Points, results.ExpectedPoint{PointID: p.PointID, Config: fmt.Sprint("config", i)})
	}
	expected.Evals = []results.ExpectedEval{{EvalID: wanted.Evals[0].EvalID, Config: "config0"}}

	const setup = "glm5 fp8 h200 sglang TP4"
	for name, c := range map[string]struct{ rows, want []string }{
		"all, and one more":   {[]string{fixed, fixed + `,"dcp_size":2`, fixed + `,"conc":16`, fixed + `,"conc":32`, evalRow}, nil},
		"a task of the suite": {[]string{fixed, fixed + `,"dcp_size":2`, fixed + `,"conc":16`, evalRow + `,"task":"gsm8k_cot"`}, nil},
		"absent":              {[]string{fixed, fixed + `,"conc":16`}, []string{setup + "/DCP2 8k/1k c8", setup + " gsm8k c8"}},
		"unusable": {
			[]string{fixed + `,"benchmark_outcome":{"status":"failed"}`, fixed + `,"dcp_size":2`, fixed + `,"conc":16,"output_tput_per_gpu":0`, evalRow + `,"score":null`},
			[]string{setup + " 8k/1k c8", setup + " 8k/1k c16", setup + " gsm8k c8"},
		},
	} {
		got := results.Compare(results.Inputs{Measured: read(t, c.rows...), Expected: expected})
		testkit.Equal(t, name, testkit.Must(policy.Builtin().Coverage(t.Context(), got)).Uncovered, append([]string{}, c.want...))
		if !slices.Equal(got.Points[0].Configs, []string{"config0"}) {
			t.Errorf("%s: the first point has configs %v", name, got.Points[0].Configs)
		}
	}
}

func BenchmarkReadAndCompare(b *testing.B) {
	var rows []string
	for conc := range 2000 {
		rows = append(rows, fmt.Sprintf(`%s,"conc":%d`, agentic, conc+1))
	}
	data := []byte(array(rows...))
	b.SetBytes(int64(len(data)))
	for b.Loop() {
		set, err := results.Read("rows.json", data)
		if err != nil {
			b.Fatal(err)
		}
		results.Compare(results.Inputs{Baseline: set, Measured: set})
	}
}
