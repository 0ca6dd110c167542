# METADATA
# title: survival
# description: |
#   Tells when a job may have survived an error, without knowing its engine's words for progress.
#   A fatal error is soon followed by a sign of failure; a survived one by more output.
package klaud.classify.survival

# METADATA
# scope: document
# description: |
#   True if the job may have gone on after the chosen match. `file` holds the matches
#   of its file, and `standing` those of them that still count.
possible(chosen, file, standing) if {
	count(deaths(standing)) == 0

	some match in file
	match.signature == "benchmark-finished"
	match.line > chosen.line
}

# The server was started again, and that start did not fail in the same way.
possible(chosen, file, standing) if {
	_ends_a_process(chosen)
	restart := max({match.line | some match in file; match.signature == "server-launched"})

	every match in standing {
		_before_or_unlike(match, restart, chosen.class)
	}
}

# The job printed more than a dying one does before anything ended it.
possible(chosen, file, standing) if {
	_ends_a_process(chosen)

	[line, allowed] := min({[match.line, _allowed_lines(chosen, match)] |
		some match in file
		match.line >= chosen.line
		_ends_the_job(match)
	})
	line > chosen.line + allowed

	every death in deaths(standing) {
		death.line > chosen.line + allowed
	}
}

# METADATA
# description: The matches which say that an engine has failed.
deaths(matches) := [match | some match in matches; match.signature in {"engine-failing", "server-died"}]

_fatal_at_once := {"gpu-oom", "kv-cache-too-small", "readiness"}

# Faults of the network, which are clues, can leave a job waiting for hours.
_ends_a_process(match) if match.class in _fatal_at_once

_ends_a_process(match) if [match.class, match.strength] == ["infra", "cause"]

_before_or_unlike(match, line, _) if match.line < line

_before_or_unlike(match, _, class) if match.class != class

_ends_the_job(match) if match.strength == "symptom"

_ends_the_job(match) if match.signature == "end-of-log"

_ends_the_job(match) if _from_outside(match)

_from_outside(match) if match.class == "preempted"

_from_outside(match) if match.signature in {"time-limit", "runner-lost"}

_from_outside(match) if {
	match.signature == "step-failed"
	contains(match.excerpt, "operation was canceled")
}

_allowed_lines(chosen, end) := data.settings.classify.dying_lines if {
	chosen.class in _fatal_at_once
	_from_outside(end)
} else := data.settings.classify.close_lines
