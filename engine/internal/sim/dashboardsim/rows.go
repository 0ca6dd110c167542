package dashboardsim

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"strconv"
	"strings"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/results"
)

// row is a JSON object in one of upstream's formats.
type row = map[string]any

const (
	dataset      = "simulated-traces"
	healthyScore = 0.9704
	evalSamples  = 1319
	requests     = 500
	warmup       = 44
	fullSeconds  = 3600.4
	shortSeconds = 1200.4
)

// speeds is what a point measures. Latencies are in seconds.
type speeds struct{ total, output, ttft, tpot float64 }

// speedsOf invents a plausible curve, the same on every call.
func speedsOf(p results.PointID, slowerPercent float64) speeds {
	load, kept := float64(p.Conc), 1-slowerPercent/100
	output := 15 * math.Pow(load, 0.6) * kept
	total := output * 130
	if p.Scenario == results.FixedSeqLen {
		total = output * float64(p.ISL+p.OSL) / float64(p.OSL)
	}
	return speeds{total, output, 0.8 + load/100, 0.0045 * math.Pow(load, 0.4)}
}

func (s speeds) e2el() float64 { return s.ttft + 1000*s.tpot }

func gpus(r results.Role) int { return r.Workers * r.TP * r.PP * r.PCP }

// roleFields spells a role as artifacts do, with a string for the boolean.
func roleFields(prefix string, r results.Role) row {
	return row{
		prefix + "tp": r.TP, prefix + "ep": r.EP, prefix + "pp": r.PP, prefix + "dcp_size": r.DCP,
		prefix + "pcp_size": r.PCP, prefix + "dp_attention": strconv.FormatBool(r.DPAttention),
	}
}

func merged(rows ...row) row {
	all := row{}
	for _, r := range rows {
		maps.Copy(all, r)
	}
	return all
}

func artifactSetup(s results.Setup) row {
	common := row{
		"model": "simulated/" + s.Model, "framework": s.Framework, "precision": s.Precision,
		"spec_decoding": s.SpecDecoding, "is_multinode": s.Multinode,
	}
	if !s.Multinode {
		return merged(common, roleFields("", s.Prefill))
	}
	return merged(common, roleFields("prefill_", s.Prefill), roleFields("decode_", s.Decode), row{
		"prefill_num_workers": s.Prefill.Workers, "decode_num_workers": s.Decode.Workers,
		"num_prefill_gpu": gpus(s.Prefill), "num_decode_gpu": gpus(s.Decode),
	})
}

func artifactPoint(p results.ExpectedPoint, fingerprint string, run Run) row {
	s := speedsOf(p.PointID, run.SlowerPercent)
	common := merged(artifactSetup(p.Setup), row{
		"hw": cmp.Or(p.Runner, p.Hardware), "infmax_model_prefix": p.Model, "disagg": p.Disaggregated(),
		"conc": p.Conc, "image": p.Image, "recipe_fingerprint": fingerprint,
	})
	if p.Scenario == results.Agentic {
		return merged(common, agenticFields(p.PointID, s, run))
	}
	return merged(common, fixedMetrics(s), row{
		"isl": p.ISL, "osl": p.OSL,
		"benchmark_outcome": row{"status": "passed", "requested": requests, "completed": requests, "failed": 0},
	})
}

func fixedMetrics(s speeds) row {
	return row{
		"tput_per_gpu": s.total, "output_tput_per_gpu": s.output, "mean_ttft": s.ttft, "mean_tpot": s.tpot,
		"median_ttft": s.ttft, "median_e2el": s.e2el(), "median_intvty": 1 / s.tpot,
	}
}

func agenticFields(p results.PointID, s speeds, run Run) row {
	seconds := fullSeconds
	if run.Short {
		seconds = shortSeconds
	}
	all := gpus(p.Prefill) + gpus(p.Decode)
	if p.Disaggregated() {
		s.output *= float64(gpus(p.Decode)) / float64(all) // AgentX spreads output over every GPU.
	}
	fields := row{
		"scenario_type": results.Agentic, "num_gpus": all, "kv_offloading": "none", "kv_offload_backend": nil,
		"tp":      p.Prefill.TP + p.Decode.TP,
		"dataset": row{"hf_dataset_name": "simulated/" + dataset},
		"request_accounting": row{
			"records_total": requests + warmup, "records_profiled": requests,
			"records_dropped_total": warmup, "records_warmup_dropped": warmup, "records_error_dropped": 0,
		},
		"request_metrics": row{
			"throughput": row{"duration_seconds": seconds, "per_gpu": row{"total_tput_tps": s.total, "output_tput_tps": s.output}},
			"latency": row{
				"ttft": row{"mean": s.ttft, "p90": 2 * s.ttft}, "tpot": row{"mean": s.tpot}, "itl": row{"p90": s.tpot},
				"e2el": row{"p90": s.e2el()}, "e2e_norm_intvty": row{"p90": 1000 / s.e2el()},
			},
		},
	}
	if p.Offload {
		fields["kv_offloading"], fields["kv_offload_backend"] = "dram", p.Backend
	}
	return fields
}

func artifactEval(e results.ExpectedEval, run Run) row {
	score := max(healthyScore-run.ScoreDropPP/100, 0)
	return merged(artifactSetup(e.Setup), row{
		"hw": strings.ToUpper(cmp.Or(e.Runner, e.Hardware)), "model_prefix": e.Model, "conc": e.Conc,
		"task": e.Task, "eval_suite": e.Suite, "n_eff": evalSamples, "infrastructure_success": true,
		"em_strict": score, "em_strict_se": "N/A", "score": score, "score_name": "em_strict", "score_se": "N/A",
	})
}

// publishedRow has the fields that the dashboard's points and evals share.
func publishedRow(id int, s results.Setup, conc int, names results.Names, p publication) row {
	named := names.Setup(s)
	prefill, decode := s.Prefill, s.Decode
	if !named.Multinode {
		prefill.Workers = 0
	}
	if !s.Disaggregated() {
		decode = prefill
	}
	fields := row{
		"id": strconv.Itoa(id), "model": named.Model, "hardware": named.Hardware, "framework": named.Framework,
		"precision": s.Precision, "spec_method": s.SpecDecoding, "disagg": s.Disaggregated(), "is_multinode": named.Multinode,
		"conc": conc, "date": p.date,
		"run_url": fmt.Sprintf("https://github.com/SemiAnalysisAI/InferenceX/actions/runs/%d/attempts/1", p.run),
	}
	for prefix, r := range map[string]results.Role{"prefill_": prefill, "decode_": decode} {
		maps.Copy(fields, row{prefix + "tp": r.TP, prefix + "ep": r.EP, prefix + "dp_attention": r.DPAttention, prefix + "num_workers": r.Workers})
	}
	return fields
}

func publishedPoint(p results.ExpectedPoint) row {
	s := speedsOf(p.PointID, 0)
	fields := row{
		"image": p.Image, "offload_mode": "off", "benchmark_type": "single_turn",
		"isl": p.ISL, "osl": p.OSL, "metrics": fixedMetrics(s),
	}
	if p.Offload {
		fields["offload_mode"] = "on"
	}
	if p.Scenario != results.Agentic {
		return fields
	}
	return merged(fields, row{"benchmark_type": "agentic_traces", "isl": nil, "osl": nil, "metrics": row{
		"tput_per_gpu": s.total, "output_tput_per_gpu": s.output, "mean_ttft": s.ttft, "mean_tpot": s.tpot,
		"p90_ttft": 2 * s.ttft, "p90_e2el": s.e2el(), "p90_itl": s.tpot, "duration_seconds": fullSeconds,
	}})
}
