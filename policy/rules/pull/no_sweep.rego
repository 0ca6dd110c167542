# METADATA
# title: A benchmark change has a sweep
# description: |
#   The change has a changelog entry that benchmarks something, and no sweep of its
#   head has results or is running. Make it an error to demand a sweep before merging.
# schemas:
#   - input: schema.pull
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
