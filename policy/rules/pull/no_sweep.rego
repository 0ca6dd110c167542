# METADATA
# title: A benchmark change has a sweep
# description: |
#   The change has a changelog entry that benchmarks something, and no sweep of its
#   head has results or is running. Make it an error to demand a sweep before merging.
# schemas:
#   - input: schema.pull
# custom:
#   zh:
#     title: 基准测试的修改须有 sweep
#     description: 此次修改含有需要运行基准测试的变更日志条目，但其最新提交既没有已出结果的 sweep，也没有正在运行的 sweep。将此规则设为错误，即可要求合并前先运行 sweep。
package klaud.rules.pull.no_sweep

import data.klaud.pullcheck

findings contains {"text": _text, "values": {"workflow": data.settings.lifecycle.sweep_workflow}} if {
	input.needs_sweep
	not pullcheck.plan.waiting
	not _measured
}

default _text := "pull.no-workflow"

_text := "pull.no-sweep" if input.has_workflow

_measured if {
	some sweep in input.sweeps
	pullcheck.speaks_for_head(sweep)

	some judged in input.judged
	judged.id == sweep.id
	not sweep.id in pullcheck.short_sweeps
}
