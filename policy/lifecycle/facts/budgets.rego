package klaud.lifecycle.facts

# METADATA
# description: The repairs that reached the branch, from the bot or from people.
repairs := [record |
	some i, record in actions
	record.action == "repair"
	_pushed(i, record)
]

# METADATA
# description: The sweeps that a merge of main has made invalid so far.
voided_sweeps contains record.run if {
	some i, record in actions
	record.action == "sync"
	_pushed(i, record)
}

_pushed(_, record) if record.external

# A record precedes its push. The push landed if the head has moved and we did nothing more at the old one.
_pushed(i, record) if {
	record.head != input.pull.head
	every later in array.slice(actions, i + 1, count(actions)) {
		not later.head == record.head
	}
}

# METADATA
# description: Every retry that took place, once each however often it was asked for.
all_retries contains object.filter(record, ["run", "attempt", "cause"]) if {
	some record in actions
	record.action == "retry"
	some run in input.runs
	run.id == record.run
	run.attempt > record.attempt
}

# METADATA
# description: The retries that are charged to the current run's head.
retries contains retry if some retry in (head_retries - free_retries)

# METADATA
# description: Those of the retries that went to a failure of unknown cause.
unknown_retries contains retry if {
	some retry in retries
	retry.cause == "unknown"
}
