package klaud.rules.config.result_name_test

import data.klaud.lib.given_test as given
import data.klaud.rules.config.result_name as rule

test_findings[name] if {
	some name, case in {
		"three concurrencies": [given.created(_fixed([4, 8, 16])), "root", 0],
		"twelve": [given.created(_long), "root", 1],
		"as on the base": [given.edited(_long, object.union(_long, {"value": {"image": "vllm/vllm:2"}})), "root", 0],
		"a layout that shortens names": [given.created(_long), "current", 0],
	}

	got := rule.findings with input as given.change({"layout": case[1], "configs": {"a": case[0]}, "runners": _runners})
	count(got) == case[2]
}

test_the_length_is_that_of_the_workflows_name[name] if {
	middle := "_fp4_dynamo-vllm_prefill-tp4-pp1-dcp1-pcp1-ep1-dpfalse-nw2_decode-tp8-pp1-dcp1-pcp1-ep8-dptrue-nw1_disagg-true_spec-none"
	job := "_gb200-lab_10_recipe-0123456789abcdef"
	offload := {"kv-offloading": "dram", "kv-offload-backend": {"name": "mooncake"}}
	srt := {"prefill": {"additional-settings": ["CONFIG_FILE=recipes/a.yaml"]}}
	some name, case in {
		"AMD": [_fixed([4, 16]), ["agg_m_8k1k", middle, "_conc4x16", job, "_concurrency_16_req_rate_inf_gpus_16_ctx_8_gen_8.json"]],
		"srt-slurm": [
			_side("fixed-seq-len", {"isl": 8192, "osl": 1024}, srt),
			["agg_m_8k1k", middle, "_conc4x8", job, "_sa-bench_isl_8192_osl_1024_conc8_gpus_16_ctx_8_gen_8.json"],
		],
		"one server": [
			_side("fixed-seq-len", {"isl": 8192, "osl": 1024}, object.union(srt, {"decode": {"num-worker": 0}})),
			["agg_m_8k1k", middle, "_conc4x8", job, "_sa-bench_isl_8192_osl_1024_conc8_gpus_8.json"],
		],
		"llm-d": [
			object.union(_side("fixed-seq-len", {"isl": 8192, "osl": 1024}, srt), {"value": {"framework": "llmd-vllm"}}),
			["agg_m_8k1k", replace(middle, "dynamo", "llmd"), "_conc4x8", job, "_c8_gpus_16_ctx_8_gen_8.json"],
		],
		"AgentX": [_side("agentic-coding", {}, offload), ["m_p2x4_d1x8ep8dpa_conc8_kvdram-mooncake", middle, "_conc8", job, "_conc8.json"]],
	}

	change := given.change({"layout": "root", "configs": {"a": given.created(case[0])}, "runners": _runners})
	got := rule.findings with input as change with data.settings.configs.max_result_name as 1
	[finding.values.length | some finding in got] == [count(concat("", case[1]))]
}

_side(scenario, block, row) := {"image": "vllm/vllm:1", "recipes": [], "comments": [], "value": {
	"model-prefix": "m", "precision": "fp4", "framework": "dynamo-vllm", "runner": "gb200", "multinode": true, "disagg": true,
	"scenarios": {scenario: [object.union(block, {"search-space": [object.union(_row, row)]})]},
}}

_row := {
	"conc-list": [4, 8],
	"prefill": {"num-worker": 2, "tp": 4, "ep": 1, "dp-attn": false}, "decode": {"num-worker": 1, "tp": 8, "ep": 8, "dp-attn": true},
}

_fixed(concs) := _side("fixed-seq-len", {"isl": 8192, "osl": 1024}, {"conc-list": concs})

_long := _fixed(numbers.range(1001, 1012))

_runners := {"file": "runners.yaml", "value": {"labels": {"gb200": ["gb200-lab_9", "gb200-lab_10"]}}}
