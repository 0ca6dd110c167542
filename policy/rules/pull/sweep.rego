# METADATA
# title: Which sweep was judged
# description: |
#   Names the sweeps behind the results findings, and the one that is still running. It
#   warns when the head's sweep did not pass, since its results are then partial.
# schemas:
#   - input: schema.pull
# custom:
#   zh:
#     title: 说明判定的是哪个 sweep
#     description: 列出 results 类检查结果所依据的 sweep，以及仍在运行的 sweep。如果最新提交的 sweep 未通过，则给出警告，因为其结果不完整。
package klaud.rules.pull.sweep

import data.klaud.pullcheck

findings contains {"text": "pull.sweep.running", "values": {"run": sweep.id}, "at_most": "notice"} if {
	some sweep in pullcheck.awaited
}

findings contains finding if {
	some i, judged in input.judged
	some sweep in input.sweeps
	sweep.id == judged.id

	[text, weight] := _remark(i, sweep, judged)
	finding := {
		"text": text,
		"values": {"run": sweep.id, "head": substring(sweep.head, 0, 7), "conclusion": judged.conclusion},
		"at_most": weight,
	}
}

_remark(i, sweep, judged) := ["pull.sweep.partial", "error"] if {
	_is_final(i, sweep)
	judged.conclusion != "success"
} else := ["pull.sweep.frozen", "notice"] if {
	_is_final(i, sweep)
	judged.baseline == "frozen"
} else := ["pull.sweep.dashboard", "notice"] if {
	_is_final(i, sweep)
} else := ["pull.sweep.stands", "notice"] if {
	judged.errors > 0
}

_is_final(0, sweep) if {
	pullcheck.speaks_for_head(sweep)
	not sweep.id in pullcheck.short_sweeps
}
