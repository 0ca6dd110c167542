# METADATA
# title: A result's file name fits in 255 bytes
# description: |
#   In the root layout, a multi-node job's result file is named after its model, workers, concurrencies
#   and machine. Finds a new or changed row for which that name is too long for the file system, so that
#   the job would run and lose its result. InferenceX shortens the names in the newer layouts.
# custom:
#   zh:
#     title: 结果文件名不超过 255 字节
#     description: |
#       在根目录布局中，多节点作业的结果文件以其模型、worker、并发数和机器命名。发现新增或修改的行使该名称超出文件系统的限制，导致作业运行后丢失结果。
#       在较新的布局中，InferenceX 会缩短这些名称。
package klaud.rules.config.result_name

import data.klaud.lib.change
import data.klaud.lib.points

findings contains finding if {
	not change.newer_layout

	some key, config in input.configs
	config.changed
	config.head.value.multinode
	some item in points.rows(config.head.value)
	name := _name(config.head.value, item)
	count(name) > data.settings.configs.max_result_name
	not name in {_name(config.base.value, old) | some old in points.rows(config.base.value)}

	finding := {
		"text": "config.result-name", "values": {"key": key, "length": count(name), "most": data.settings.configs.max_result_name},
		"file": config.file, "path": array.concat([key], item.path), "configs": [key],
	}
}

# The recipe's fingerprint has 16 digits.
_name(config, item) := sprintf("%s_%s_%s_prefill-%s_decode-%s_disagg-%v_spec-%s_conc%s_%s_recipe-0123456789abcdef_%s.json", [
	job.start, config.precision, config.framework, _role(point.prefill), _role(point.decode),
	point.disagg, point["spec-decoding"], job.concs, _machine(config.runner), job.end,
]) if {
	point := points.shape_of(config, item)
	job := _job(point, points.concurrencies(item.row))
}

# A fixed-length job runs every concurrency of its row. Its longest name is that of the aggregate.
_job(point, concs) := {
	"start": sprintf("agg_%s_%s", [point["model-prefix"], _lengths(point)]),
	"concs": concat("x", [sprintf("%d", [conc]) | some conc in concs]),
	"end": _ending(point, max(concs)),
} if {
	point.isl
} else := {
	"start": sprintf("%s_p%s_d%s_conc%d%s", [point["model-prefix"], _tag(point.prefill), _tag(point.decode), max(concs), offload]),
	"concs": sprintf("%d", [max(concs)]),
	"end": sprintf("conc%d", [max(concs)]),
} if {
	offload := concat("", [sprintf("_kvdram-%s", [point["kv-offload-backend"].name]) | point["kv-offloading"] == "dram"])
}

_lengths(point) := sprintf("%dk%dk", [round(point.isl / 1024), round(point.osl / 1024)])

# llm-d and TileRT, srt-slurm, and AMD's scripts each end a name in their own way.
_ending(point, conc) := sprintf("c%d_%s%s", [conc, _total(point), _split(point)]) if {
	point.framework in {"llmd-vllm", "tilert"}
} else := sprintf("sa-bench_isl_%d_osl_%d_conc%d_%s%s", [point.isl, point.osl, conc, _total(point), roles]) if {
	some setting in point.prefill["additional-settings"]
	startswith(setting, "CONFIG_FILE=")
	roles := concat("", [_split(point) | _gpus(point.decode) > 0])
} else := sprintf("concurrency_%d_req_rate_inf_%s%s", [conc, _total(point), _split(point)])

_total(point) := sprintf("gpus_%d", [_gpus(point.prefill) + _gpus(point.decode)])

_split(point) := sprintf("_ctx_%d_gen_%d", [_gpus(point.prefill), _gpus(point.decode)])

_role(w) := sprintf("tp%d-pp%d-dcp%d-pcp%d-ep%d-dp%v-nw%d", [w.tp, w.pp, w["dcp-size"], w["pcp-size"], w.ep, w["dp-attn"], w["num-worker"]])

_tag(w) := sprintf("%dx%d%s%s", [w["num-worker"], w.tp, ep, {true: "dpa", false: ""}[w["dp-attn"]]]) if {
	ep := trim_suffix(sprintf("ep%d", [w.ep]), "ep1")
}

_gpus(w) := (w["num-worker"] * w.tp) * w.pp

# The job may land on any machine of its label.
_machine(runner) := longest if {
	[_, longest] := max({[count(name), name] | some name in input.runners.value.labels[runner]; is_string(name)})
} else := runner
