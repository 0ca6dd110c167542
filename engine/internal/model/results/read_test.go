package results_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/testkit"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/results"
)

// Rows, without their braces. A later field overrides an earlier one.
const (
	artifact  = `"hw":"cluster:h200-lab","infmax_model_prefix":"glm5","framework":"sglang","precision":"fp8","spec_decoding":"none","disagg":false,"is_multinode":false,"conc":8,"tp":4,"ep":1,"dp_attention":"false"`
	fixed     = artifact + `,"isl":8192,"osl":1024,"tput_per_gpu":450,"output_tput_per_gpu":50,"mean_ttft":0.25,"mean_tpot":0.02`
	agentic   = artifact + `,"scenario_type":"agentic-coding","kv_offloading":"none","request_metrics":{"throughput":{"per_gpu":{"output_tput_tps":10}}}`
	published = `"id":"7","model":"glm5","hardware":"h200","framework":"sglang","precision":"fp8","spec_method":"none","disagg":false,"is_multinode":false,"conc":8,"prefill_tp":4,"prefill_ep":1,"prefill_dp_attention":false,"prefill_num_workers":0,"decode_tp":4,"decode_ep":1,"decode_dp_attention":false,"decode_num_workers":0,"benchmark_type":"agentic_traces","isl":null,"osl":null,"offload_mode":"off","date":"2026-10-01","run_url":"https://github.com/o/r/actions/runs/41/attempts/2","metrics":{"output_tput_per_gpu":10}`
	evalRow   = `"hw":"CLUSTER:H200-LAB","model_prefix":"glm5","framework":"sglang","precision":"fp8","spec_decoding":"none","is_multinode":false,"conc":8,"tp":4,"ep":1,"dp_attention":"false","prefill_tp":4,"prefill_num_workers":1,"decode_tp":4,"decode_num_workers":1,"task":"gsm8k","eval_suite":"gsm8k","n_eff":1319,"score":0.95,"score_name":"em_strict","score_se":"N/A"`

	publishedEval = published + `,"task":"gsm8k","metrics":{"em_strict":0.96,"n_eff":1319}`
	split         = `,"is_multinode":true,"disagg":true,"prefill_tp":4,"prefill_num_workers":3,"num_prefill_gpu":12,"decode_tp":4,"decode_num_workers":1,"num_decode_gpu":4`
	oneWorker     = `,"is_multinode":true,"prefill_tp":4,"prefill_num_workers":1,"decode_tp":0,"decode_ep":0,"decode_num_workers":0`
)

func array(rows ...string) string { return "[{" + strings.Join(rows, "},\n{") + "}]" }

func read(t *testing.T, rows ...string) results.Set {
	t.Helper()
	set, err := results.Read("rows.json", []byte(array(rows...)))
	if err != nil || len(set.Problems) > 0 {
		t.Fatalf("Read: %v %v", err, set.Problems)
	}
	return set
}

func TestMetricsHaveOneUnitAndMeaning(t *testing.T) {
	const latency = agentic + `,"request_metrics":{"latency":{"ttft":{"mean":0.5,"p90":2},"tpot":{"mean":0.004},"e2el":{"p90":9},"itl":{"p90":0.01},"e2e_norm_intvty":{"p90":60},"full_response_itl":`
	for name, c := range map[string]struct {
		row  string
		want string
	}{
		"fixed": {
			fixed + `,"median_ttft":0.2,"median_e2el":10,"median_intvty":55,"p90_ttft":9`,
			`{"total_tps":450,"output_tps":50,"mean_ttft_ms":250,"mean_tpot_ms":20,"ttft_ms":200,"e2el_ms":10000,"intvty":55}`,
		},
		"AgentX without full-response data": {
			latency + `{}}}`,
			`{"mean_ttft_ms":500,"mean_tpot_ms":4,"ttft_ms":2000,"e2el_ms":9000,"intvty":100,"e2e_norm_intvty":60}`,
		},
		"AgentX with it": {
			latency + `{"p90":0.02}}}`,
			`{"mean_ttft_ms":500,"mean_tpot_ms":4,"ttft_ms":2000,"e2el_ms":9000,"intvty":50,"e2e_norm_intvty":60}`,
		},
		"published AgentX": {
			published + `,"metrics":{"p90_ttft":2,"median_ttft":1,"p90_e2el":9,"p90_itl":0.01,"median_intvty":7}`,
			`{"ttft_ms":2000,"e2el_ms":9000,"intvty":100}`,
		},
		"disaggregated AgentX counts decode GPUs": {agentic + split + `,"num_gpus":16`, `{"output_tps":40}`},
		"also without num_gpus":                   {agentic + split, `{"output_tps":40}`},
		"aggregated AgentX does not":              {agentic + oneWorker + `,"num_gpus":4,"num_decode_gpu":0`, `{"output_tps":10}`},
		"published rows are scaled already":       {published + split, `{"output_tps":10}`},
		"fixed rows too":                          {fixed + split, `{"total_tps":450,"output_tps":50,"mean_ttft_ms":250,"mean_tpot_ms":20}`},
		"NaN leaves the other metrics":            {fixed + `,"mean_ttft":NaN,"mean_tpot":-Infinity`, `{"total_tps":450,"output_tps":50}`},
	} {
		t.Run(name, func(t *testing.T) {
			var want results.Metrics
			if err := json.Unmarshal([]byte(c.want), &want); err != nil {
				t.Fatal(err)
			}
			if diff := cmp.Diff(want, read(t, c.row).Points[0].Metrics, cmpopts.EquateApprox(1e-12, 0)); diff != "" {
				t.Error(diff)
			}
		})
	}
}

func TestRequestsLeaveOutTheWarmUp(t *testing.T) {
	for row, want := range map[string]*results.Requests{
		agentic + `,"request_accounting":{"records_total":300,"records_dropped_total":43,"records_warmup_dropped":40,"records_error_dropped":30}`: {Total: 260, Failed: 3},
		fixed + `,"benchmark_outcome":{"status":"passed","requested":80,"failed":2}`:                                                              {Total: 80, Failed: 2},
		published: nil,
	} {
		testkit.Equal(t, "requests", read(t, row).Points[0].Requests, want)
	}
}

func TestRowDetails(t *testing.T) {
	set := read(t, published, agentic+`,"image":"NaN:1","dataset":{"hf_dataset_name":"org/traces-1"}`, fixed+`,"benchmark_outcome":{"status":"failed"}`)
	if p := set.Points[0]; p.RowID != 7 || p.RunID != 41 || p.Date != "2026-10-01" || p.Source != "rows.json, row 1" {
		t.Errorf("published origin: %+v", p.Measurement)
	}
	if p := set.Points[1]; p.Dataset != "traces-1" || p.Image != "NaN:1" || p.Failed {
		t.Errorf("AgentX: %+v", p.Measurement)
	}
	if !set.Points[2].Failed {
		t.Error("a failed outcome was read as passed")
	}
}

func TestEvalScores(t *testing.T) {
	for extra, want := range map[string]results.Score{
		``:                  {Metric: "em_strict", Value: new(0.95)},
		`,"score_se":0.004`: {Metric: "em_strict", Value: new(0.95), StdErr: new(0.004)},
		`,"score":0`:        {Metric: "em_strict", Value: new(0.0)},
		`,"score_name":"accuracy","em_flexible":0.1`:         {Metric: "accuracy", Value: new(0.95)},
		`,"score_name":null,"score":null,"em_flexible":0.5`:  {Metric: "em_flexible", Value: new(0.5)},
		`,"score_name":null,"score":null`:                    {Metric: "em_strict"},
		`,"score":0,"infrastructure_success":false`:          {Metric: "em_strict"},
		`,"source":"eval_results/eval_x_gsm8k_3/found.json"`: {Metric: "em_strict", Value: new(0.95), Attempt: 3},
	} {
		want.Samples, want.Source = 1319, "rows.json, row 1"
		testkit.Equal(t, extra, read(t, evalRow+extra).Evals[0].Score, want)
	}
}

func TestUnreadableRowsAreReportedAndTheRestKept(t *testing.T) {
	for row, want := range map[string]string{
		`{` + fixed + `,"conc":null}`:                       "conc is missing",
		`{` + fixed + `,"conc":1.5}`:                        "conc is 1.5, not a whole number",
		`{` + fixed + `,"mean_ttft":-1}`:                    "mean_ttft is -1, not a number from 0 up",
		`{` + fixed + `,"mean_ttft":1e99}`:                  "mean_ttft is 1e99, not a number from 0 up",
		`{` + fixed + `,"dp_attention":"maybe"}`:            `dp_attention is "maybe", not true or false`,
		`{` + fixed + `,"framework":[]}`:                    "framework is [], not a string",
		`{` + fixed + `,"scenario_type":"video"}`:           `scenario_type is "video", not a fixed-sequence or AgentX benchmark`,
		`{` + agentic + `,"request_metrics":{"latency":1}}`: "request_metrics.latency is 1, not an object",
		`{` + agentic + split + `,"num_decode_gpu":0}`:      "num_decode_gpu is 0, not a number above 0",
		`{` + evalRow + `,"score":95}`:                      "score is 95, not a score from 0 to 1",
		`{"name":"x"}`:                                      "it has neither hw, as artifact rows do, nor hardware, as dashboard rows do",
		`null`:                                              "null is not an object",
	} {
		set, err := results.Read("rows.json", []byte("[{"+fixed+"},"+row+"]"))
		problems := []results.RowFault{{Kind: results.Unreadable, Source: "rows.json, row 2", Detail: want}}
		if diff := cmp.Diff(problems, set.Problems); err != nil || diff != "" || len(set.Points) != 1 || len(set.Evals) != 0 {
			t.Errorf("%s: %v, %d points\n%s", want, err, len(set.Points), diff)
		}
	}
}

func TestFileForms(t *testing.T) {
	row := "{" + fixed + "}"
	for text, want := range map[string]int{
		"[]": 0, row: 1, row + "\n" + row + "\n": 2, "\r\n[\r\n\t" + row + ",\r\n" + row + "\r\n]": 2, "[" + row + "]\n[" + row + "]": 2,
	} {
		if set, err := results.Read("f", []byte(text)); err != nil || len(set.Points) != want || len(set.Problems) > 0 {
			t.Errorf("%.20q: %d points, %v %v; want %d", text, len(set.Points), set.Problems, err, want)
		}
	}
}

func TestBadFilesNameTheCauseAndLine(t *testing.T) {
	for text, want := range map[string]string{
		" \n":                                   "f:1: the file is empty",
		"[\n{},\n{\"a\":":                       "f:3: the JSON is cut short",
		"[\n{}\n":                               "f:2: the JSON is cut short",
		"[\n{},\n{\n'a': 1}]":                   "f:4: not JSON",
		"[\n{},\n]":                             "f:3: not JSON",
		"[\n{}\n{}]":                            "f:3: not JSON",
		"[\n{},\n<<<<<<< HEAD\n{}]":             "f:3: a merge conflict marker",
		"<html>":                                "f:1: not JSON",
		strings.Repeat("[", 20_000):             "f:1: not JSON",
		strings.Repeat("0 ", results.MaxRows+2): "f:1: more than 200000 rows",
	} {
		if _, err := results.Read("f", []byte(text)); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%.30q: got %v, want %s", text, err, want)
		}
	}
}

// Whatever is read can be compared and handed to the rules as JSON.
func FuzzRead(f *testing.F) {
	f.Add([]byte(array(fixed, agentic+split, published)))
	f.Add([]byte(array(evalRow, publishedEval, agentic+`,"request_accounting":{"records_total":NaN}`)))
	f.Fuzz(func(t *testing.T, data []byte) {
		set, err := results.Read("f", data)
		if err != nil {
			return
		}
		if _, err := json.Marshal(results.Compare(results.Inputs{Baseline: set, Measured: set})); err != nil {
			t.Error(err)
		}
	})
}
