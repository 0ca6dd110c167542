package klaud.results

# METADATA
# scope: document
# description: The two sides of a point were measured for times too different to compare.
other_length(point) if _shorter(point.result, point.baseline)

other_length(point) if _shorter(point.baseline, point.result)

# METADATA
# scope: document
# description: |
#   Some point was measured for less time than a full run takes, as under agentx-fast. Such
#   results cannot show that a regression is gone.
default short_run := false

short_run if {
	some point in input.results.points
	usable(point.result)
	_shorter(point.result, object.get(point, "baseline", {}))
}

_shorter(side, other) if {
	other.duration_seconds > 0
	share := 100 - data.settings.results.duration.difference_percent
	100 * side.duration_seconds <= share * other.duration_seconds
}

# A side that does not state its time is taken to be a full run.
_shorter(side, other) if {
	not other.duration_seconds
	side.duration_seconds < data.settings.results.duration.short_seconds
}
