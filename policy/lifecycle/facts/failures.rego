package klaud.lifecycle.facts

_lost := current if {
	current.status == "completed"
	current.conclusion != "success"
}

# METADATA
# description: The current run's failed jobs. Jobs that fail-fast cancelled are no evidence.
failed_jobs := _failed(_lost.jobs)

# Collectors fail in the wake of a lost benchmark, so they count only when no benchmark was lost.
_failed(jobs) := [job | some job in gpu_jobs(jobs); _has_failed(job)] if {
	some job in gpu_jobs(jobs)
	not job.conclusion == "success"
} else := [job | some job in jobs; _has_failed(job)]

_has_failed(job) if job.conclusion in {"failure", "timed_out"}

_has_failed(job) if job.timed_out

# METADATA
# description: |
#   Why the current run was lost, by failure class, each with its first job. A class that is
#   not confident counts as `unknown`, and only when no job has a confident one. A run that was
#   cancelled with no failed job is `capacity` if no runner took it, and otherwise `preempted`.
# scope: document
failures[class] := job if {
	some class in {job.failure.class | some job in _confident_jobs}
	job := [job | some job in _confident_jobs; job.failure.class == class][0]
}

failures[class] := _best_guess if {
	_confident_jobs == []
	class := "unknown"
}

failures[_silent_class] := {"name": "the run"} if failed_jobs == []

_confident_jobs := [job | some job in failed_jobs; job.failure; not _is_guess(job)]

_is_guess(job) if job.failure.confident == false

# A guess tells a person more than a log that names nothing.
_best_guess := array.concat(guessed, silent)[0] if {
	guessed := [job | some job in failed_jobs; job.failure.class != "unknown"]
	silent := [job | some job in failed_jobs; job.failure.class == "unknown"]
}

default _silent_class := "unknown"

_silent_class := "capacity" if {
	unstarted(_lost.jobs)
} else := "preempted" if {
	_lost.conclusion == "cancelled"
}

# METADATA
# description: The failure classes that moving the memory knob can cure.
memory_failures := object.keys(failures) & object.keys(settings.repair.directions)

# METADATA
# description: The first of those, with its job.
memory_failure := {"class": class, "job": failures[class].name} if class := min(memory_failures)

# METADATA
# description: How many attempts in a row, up to the current one, found no capacity.
starved_in_a_row := current.attempt - max({0} | _served_attempts)

_served_attempts contains attempt if {
	some attempt in numbers.range(1, current.attempt)
	not attempt in _starved_attempts
}

_starved_attempts contains current.attempt if failures.capacity

_starved_attempts contains record.attempt if {
	some record in actions
	record.run == current.id
	record.cause == "capacity"
}

# The scheduler reruns too, and leaves no record.
_starved_attempts contains current.attempt - 1 if {
	_failed(current.previous_jobs) == []
	unstarted(current.previous_jobs)
}

# METADATA
# description: The errors that `check` finds in the head.
check_errors := [finding | some finding in input.evidence.findings; _blocks(finding)]

# METADATA
# description: What the results of the green final sweep hold.
sweep_results := input.evidence.sweep if {
	sweep.conclusion == "success"
	input.evidence.sweep.run == sweep.id
}

# METADATA
# description: The errors in the green final sweep's results that nobody has waived.
regressions := [finding | some finding in input.evidence.sweep.findings; _blocks(finding)] if sweep_results

_blocks(finding) if {
	finding.severity == "error"
	not finding.waiver
}
