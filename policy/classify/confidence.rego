# METADATA
# title: confidence
# description: Says whether a cause is sure enough to repair, retry or stop for.
package klaud.classify.confidence

import data.klaud.classify.rivals
import data.klaud.classify.survival
import data.klaud.classify.timeline

# METADATA
# description: |
#   The cause with `confident`: a specific signature names it, the job did not
#   survive it, and nothing else in its file explains the failure as well.
judged(cause, matches) := object.union(cause, verdict) if {
	file := [match | some match in matches; _place(match) == _place(cause)]
	[chosen] := array.slice([match | some match in file; _reports(cause, match)], 0, 1)

	indexes := timeline.standing(file)
	confident := _confident(chosen, file, [match | some i, match in file; i in indexes])
	verdict := {
		"confident": confident,
		"conclusive": [cause.conclusive, confident] == [true, true],
		"excerpt": _excerpt(cause, chosen),
	}
} else := object.union(cause, {"confident": false})

_place(match) := [object.get(match, "source", ""), object.get(match, "file", "")]

_reports(cause, match) if [match.signature, match.line] == [cause.signature, cause.line]

default _confident(_, _, _) := false

_confident(chosen, _, standing) if {
	chosen.signature in data.settings.classify.reported_late
	not _follows_a_mismatch(chosen, standing)
}

_confident(chosen, file, standing) if {
	rivals.specific(chosen)
	not survival.possible(chosen, file, standing)
	not _may_be_teardown(chosen, standing)
	not rivals.exist(chosen, file, standing)
	not _precedes_a_crash(chosen, standing)
	not _follows_a_crash(chosen, standing)
}

# The log of a worker of a job that passed also ends with its step being cancelled.
_may_be_teardown(chosen, standing) if {
	chosen.signature == "cancelled-from-outside"
	contains(chosen.excerpt, "*** STEP")

	every match in standing {
		match.strength != "symptom"
	}
}

# The engine had died of something that no machine causes. The kernel's log, for one, also holds old faults.
_follows_a_mismatch(chosen, standing) if {
	some match in standing
	match.signature == "interface-changed"

	some death in survival.deaths(standing)
	match.line < death.line
	death.line < chosen.line
}

# The job went on for long after the line, and then crashed.
_precedes_a_crash(chosen, standing) if {
	reach := chosen.line + data.settings.classify.close_lines

	some crash in _crashes(chosen, standing)
	crash.line > reach

	every death in survival.deaths(standing) {
		death.line > reach
	}
}

# The engine had already died of an exception, so the line may be a consequence.
_follows_a_crash(chosen, standing) if {
	some crash in _crashes(chosen, standing)
	some death in survival.deaths(standing)
	death.signature == "server-died"
	crash.line < death.line
	death.line < chosen.line
}

_crashes(chosen, standing) := [match |
	chosen.class != "incompatible"
	some match in standing
	match.class == "incompatible"
	match.strength != "hint"
]

# A bare exception says little without the place that raised it. Together they are no longer than any excerpt.
_excerpt(cause, chosen) := $"{_start(cause.excerpt, 317 - count(frame))} ({frame})" if {
	chosen.signature == "fatal-exception"
	frame := _end(chosen.frame, 140)
} else := cause.excerpt

_start(text, most) := text if {
	count(text) <= most
} else := $"{substring(text, 0, most - 1)}…"

_end(text, most) := text if {
	count(text) <= most
} else := $"…{substring(text, (count(text) - most) + 1, -1)}"
