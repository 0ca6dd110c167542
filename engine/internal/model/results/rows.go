package results

import (
	"cmp"
	"path"
	"regexp"
	"strconv"
	"strings"
)

var (
	runInURL        = regexp.MustCompile(`/actions/runs/(\d+)`)
	attemptInSource = regexp.MustCompile(`_(\d{1,2})/[^/]*$`)
)

// published reports whether the row is the dashboard's, not an artifact's.
func (f fields) published() bool { return f.has("hardware") && !f.has("hw") }

func (f fields) isEval() bool { return f.has("task") || f.has("eval_suite") }

func (f fields) setup() Setup {
	s := Setup{Framework: f.lowercase("framework"), Precision: f.lowercase("precision"), Multinode: f.flag("is_multinode")}
	switch {
	case f.published():
		s.Model, s.Hardware, s.SpecDecoding = f.lowercase("model"), f.lowercase("hardware"), f.text("spec_method")
	case f.has("model_prefix"):
		s.Model, s.Hardware, s.SpecDecoding = f.lowercase("model_prefix"), f.lowercase("hw"), f.text("spec_decoding")
	default:
		s.Model, s.Hardware, s.SpecDecoding = f.lowercase("infmax_model_prefix"), f.lowercase("hw"), f.text("spec_decoding")
	}
	s.Hardware, s.SpecDecoding = HardwareOf(s.Hardware), cmp.Or(strings.ToLower(s.SpecDecoding), "none")

	// Eval artifacts do not say whether they are disaggregated.
	disagg := f.flag("disagg") || !f.has("disagg") && s.Multinode
	if f.has("tp") && (!f.has("prefill_tp") || !s.Multinode && !disagg) {
		f.positive("tp")
		return s.WithRoles(f.role(""), Role{}, false)
	}
	f.positive("prefill_tp")
	return s.WithRoles(f.role("prefill_"), f.role("decode_"), disagg)
}

func (f fields) role(prefix string) Role {
	return Role{
		Workers: f.count(prefix + "num_workers"), TP: f.count(prefix + "tp"), EP: f.count(prefix + "ep"),
		PP: f.count(prefix + "pp"), DCP: f.count(prefix + "dcp_size"), PCP: f.count(prefix + "pcp_size"),
		DPAttention: f.flag(prefix + "dp_attention"),
	}
}

func (f fields) origin(source string) Origin {
	origin := Origin{Source: source, Image: f.text("image")}
	origin.Date, _, _ = strings.Cut(f.text("date"), "T")
	if match := runInURL.FindStringSubmatch(f.text("run_url")); match != nil {
		origin.RunID, _ = strconv.ParseInt(match[1], 10, 48) // Out of range, it matches no run.
	}
	return origin
}

func (f fields) point(source string) Point {
	p := Point{PointID: f.pointID()}
	p.Origin, p.Fingerprint = f.origin(source), f.text("recipe_fingerprint")
	switch {
	case f.published():
		p.RowID, p.Metrics = int64(f.count("id")), f.object("metrics").flatMetrics(p.Scenario)
	case f.has("request_metrics") || f.has("request_accounting"):
		p.Metrics, p.Requests = f.agenticMetrics(p.Setup), f.object("request_accounting").agenticRequests()
	default:
		p.Metrics = f.flatMetrics(p.Scenario)
	}
	if f.isObject("dataset") {
		if name := f.object("dataset").text("hf_dataset_name"); name != "" {
			p.Dataset = path.Base(name)
		}
	}
	outcome := f.object("benchmark_outcome")
	p.Failed = outcome.has("status") && outcome.text("status") != "passed"
	if outcome.allFinite("requested", "failed") {
		p.Requests = &Requests{Total: outcome.count("requested"), Failed: outcome.count("failed")}
	}
	if p.Scenario == Agentic {
		p.Duration = f.duration()
	}
	p.NotFinite = *f.notFinite
	return p
}

// duration is read for AgentX only: a fixed-sequence run takes as long as its requests do.
func (f fields) duration() *float64 {
	const name = "duration_seconds"
	if f.published() {
		return f.object("metrics").number(name)
	}
	return cmp.Or(f.object("request_metrics").object("throughput").number(name), f.number(name))
}

func (f fields) pointID() PointID {
	id := PointID{Scenario: f.scenario(), Setup: f.setup(), Conc: f.positive("conc")}
	if id.Scenario == FixedSeqLen {
		id.ISL, id.OSL = f.positive("isl"), f.positive("osl")
	}
	mode := cmp.Or(f.text("kv_offloading"), f.text("offload_mode"), "none")
	id.Offload = mode != "none" && mode != "off"
	if f.isObject("kv_offload_backend") {
		id.Backend = f.object("kv_offload_backend").text("name")
	} else {
		id.Backend = f.text("kv_offload_backend")
	}
	return id
}

func (f fields) scenario() string {
	name := "scenario_type"
	if f.published() {
		name = "benchmark_type"
	}
	switch f.text(name) {
	case Agentic, "agentic_traces":
		return Agentic
	case "", FixedSeqLen, "single_turn":
	default:
		f.fail(name, "a fixed-sequence or AgentX benchmark")
	}
	return FixedSeqLen
}

// flatMetrics reads a fixed-sequence row, or a dashboard row's metrics.
func (f fields) flatMetrics(scenario string) Metrics {
	m := Metrics{
		TotalTPS: f.number("tput_per_gpu"), OutputTPS: f.number("output_tput_per_gpu"),
		MeanTTFT: milliseconds(f.number("mean_ttft")), MeanTPOT: milliseconds(f.number("mean_tpot")),
	}
	if scenario == Agentic {
		m.TTFT, m.E2EL = milliseconds(f.number("p90_ttft")), milliseconds(f.number("p90_e2el"))
		m.Intvty = cmp.Or(rate(f.number("p90_full_response_itl")), rate(f.number("p90_itl")))
		m.E2ENormIntvty = f.number("p90_e2e_norm_intvty")
		return m
	}
	m.TTFT, m.E2EL = milliseconds(f.number("median_ttft")), milliseconds(f.number("median_e2el"))
	m.Intvty = cmp.Or(f.number("median_intvty"), rate(f.number("median_tpot")))
	return m
}

func (f fields) agenticMetrics(s Setup) Metrics {
	measured := f.object("request_metrics")
	perGPU, latencies := measured.object("throughput").object("per_gpu"), measured.object("latency")
	latency := func(name, statistic string) *float64 { return latencies.object(name).number(statistic) }
	return Metrics{
		TotalTPS:      perGPU.number("total_tput_tps"),
		OutputTPS:     scaled(perGPU.number("output_tput_tps"), f.gpusPerDecodeGPU(s)),
		MeanTTFT:      milliseconds(latency("ttft", "mean")),
		MeanTPOT:      milliseconds(latency("tpot", "mean")),
		TTFT:          milliseconds(latency("ttft", "p90")),
		E2EL:          milliseconds(latency("e2el", "p90")),
		Intvty:        cmp.Or(rate(latency("full_response_itl", "p90")), rate(latency("itl", "p90"))),
		E2ENormIntvty: latency("e2e_norm_intvty", "p90"),
	}
}

// gpusPerDecodeGPU rescales AgentX output, which is spread over every GPU,
// to the decode GPUs over which the dashboard counts it.
func (f fields) gpusPerDecodeGPU(s Setup) float64 {
	if !s.Disaggregated() {
		return 1
	}
	decode := max(f.positive("num_decode_gpu"), 1)
	all := f.count("num_gpus")
	if all == 0 {
		all = f.positive("num_prefill_gpu") + decode
	}
	return float64(all) / float64(decode)
}

// agenticRequests leaves out the warm-up, which records_error_dropped includes.
func (f fields) agenticRequests() *Requests {
	if !f.allFinite("records_total", "records_dropped_total", "records_warmup_dropped") {
		return nil
	}
	total, dropped, warmup := f.count("records_total"), f.count("records_dropped_total"), f.count("records_warmup_dropped")
	if dropped < warmup || dropped > total {
		f.fail("records_dropped_total", "between records_warmup_dropped and records_total")
	}
	return &Requests{Total: total - warmup, Failed: dropped - warmup}
}

func (f fields) eval(source string) Eval {
	suite, task := f.text("eval_suite"), f.text("task")
	e := Eval{EvalID: EvalID{Setup: f.setup(), Suite: cmp.Or(suite, task), Task: cmp.Or(task, suite), Conc: f.positive("conc")}}
	scores := f
	if f.published() {
		scores = f.object("metrics")
	}
	e.Score = scores.score()
	e.Origin, e.NotFinite = f.origin(source), *f.notFinite
	if f.has("infrastructure_success") && !f.flag("infrastructure_success") {
		e.Value, e.StdErr = nil, nil // The row's score, if any, is a placeholder.
	}
	if match := attemptInSource.FindStringSubmatch(f.text("source")); match != nil {
		e.Attempt, _ = strconv.Atoi(match[1]) // Two digits always parse.
	}
	return e
}

// score takes the metric that the row names, or else the first that it has.
func (f fields) score() Score {
	s := Score{Metric: cmp.Or(f.text("score_name"), "em_strict")}
	if f.finite("n_eff") {
		s.Samples = f.count("n_eff")
	}
	f.finite("score") // It repeats the named metric, so it is otherwise not read.
	for _, name := range []string{f.text("score_name"), "em_strict", "accuracy", "em_flexible", "score"} {
		if name == "" || !f.has(name) {
			continue
		}
		if name != "score" && !f.has("score_name") {
			s.Metric = name
		}
		if name != "score" && name != s.Metric {
			continue
		}
		s.Value, s.StdErr = f.number(name), cmp.Or(f.number(name+"_se"), f.number("score_se"))
		if s.Value != nil && *s.Value > 1 {
			f.fail(name, "a score from 0 to 1")
		}
		break
	}
	return s
}
