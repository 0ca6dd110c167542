# METADATA
# title: confidence
# description: Says whether a cause is sure enough to repair, retry or stop for.
package klaud.classify.confidence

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

_confident(chosen, _, _) if chosen.signature in data.settings.classify.reported_late

_confident(chosen, file, standing) if {
	_specific(chosen)
	not _survived(chosen, file, standing)
	not _may_be_teardown(chosen, standing)
	not _rivalled(chosen, standing)
	not _precedes_a_crash(chosen, standing)
	not _follows_a_crash(chosen, standing)
}

_specific(match) if {
	match.class != "unknown"
	match.strength in {"cause", "clue"}
	not match.signature in data.settings.classify.vague
}

# The benchmark ran to its end after the line, and no engine died.
_survived(chosen, file, standing) if {
	count(_deaths(standing)) == 0

	some match in file
	match.signature == "benchmark-finished"
	match.line > chosen.line
}

# The log of a worker of a job that passed also ends with its step being cancelled.
_may_be_teardown(chosen, standing) if {
	chosen.signature == "cancelled-from-outside"
	contains(chosen.excerpt, "*** STEP")

	every match in standing {
		match.strength != "symptom"
	}
}

# Another line names another class as firmly. Crashes are left to the two rules
# below, because most causes end in one.
_rivalled(chosen, standing) if {
	some match in standing
	match.strength == chosen.strength
	not match.class in {chosen.class, "incompatible"}
	match.line != chosen.line
	_specific(match)
}

# The job went on for long after the line, and then crashed.
_precedes_a_crash(chosen, standing) if {
	reach := chosen.line + data.settings.classify.close_lines

	some crash in _crashes(chosen, standing)
	crash.line > reach

	every death in _deaths(standing) {
		death.line > reach
	}
}

# The engine had already died of an exception, so the line may be a consequence.
_follows_a_crash(chosen, standing) if {
	some crash in _crashes(chosen, standing)
	some death in _deaths(standing)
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

_deaths(standing) := [match | some match in standing; match.signature in {"engine-failing", "server-died"}]

# A bare exception says little without the place that raised it.
_excerpt(cause, chosen) := $"{cause.excerpt} ({chosen.frame})" if {
	chosen.signature == "fatal-exception"
	chosen.frame
} else := cause.excerpt
