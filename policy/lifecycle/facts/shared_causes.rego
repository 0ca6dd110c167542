package klaud.lifecycle.facts

import data.klaud.causes

# METADATA
# description: The job that failed as `infra`, or that seems to have where no job has a confident class.
infra_job := job if {
	job := failures.infra
} else := failures.unknown if {
	failures.unknown.failure.class == "infra"
}

# METADATA
# description: The cause that the current attempt's infrastructure failure shares with other candidates.
shared_cause := [cause |
	infra_job
	some cause in causes.shared(input.evidence.recent_failures, input.time)
	cause.class == "infra"
	current.attempt in _attempts_lost_to(cause)
][0]

_attempts_lost_to(cause) := {failure.attempt |
	some failure in cause.failures
	[failure.pull, failure.run] == [input.pull.number, current.id]
}

# METADATA
# description: The retries of the current run's head, free or not. A sync that keeps the sweep keeps its run, and so these.
head_retries contains retry if {
	some retry in all_retries
	some run in input.runs
	run.id == retry.run
	run.kind == current.kind
	run.head == current.head
}

# METADATA
# description: Those of the head's retries that the ledger records as free, because their cause was shared.
free_retries contains retry if {
	some record in actions
	some attempt in record.free
	some retry in head_retries
	[retry.run, retry.attempt] == [record.run, attempt]
}

# METADATA
# description: The most retries that a head can have, free ones included.
most_retries := settings.retries.per_head + data.settings.shared_causes.free_retries

# METADATA
# description: |
#   The attempts whose retries a shared cause makes free now: the current one, and as far as the
#   allowance goes those that it cost the head before other candidates showed it to be shared.
newly_free := array.slice(array.concat([current.attempt], earlier), 0, left) if {
	left := data.settings.shared_causes.free_retries - count(free_retries)
	lost := _attempts_lost_to(shared_cause)
	earlier := sort({retry.attempt | some retry in (head_retries - free_retries); retry.run == current.id; retry.attempt in lost})
}
