package klaud.lifecycle.facts

# METADATA
# description: The way the memory knob must move, when the failures agree on one.
direction := min(ways) if {
	ways := {way | some class, way in settings.repair.directions; class in memory_failures}
	count(ways) == 1
}

# METADATA
# description: The next step of each value of the memory knob that has room to move.
knob_steps := [{"file": knob.file, "at": knob.at, "from": knob.value, "to": to} |
	some knob in input.evidence.knobs.values
	to := _next(_thousandths(knob.value), direction) / 1000
	to >= settings.repair.lowest
	to <= max([settings.repair.highest, knob.value])
]

# Whole thousandths keep binary fractions out of the comparison with the grid.
_thousandths(value) := round(value * 1000)

_grid := _thousandths(settings.repair.grid)

_stride := _thousandths(settings.repair.least_move)

_next(value, "down") := floor((value - _stride) / _grid) * _grid

_next(value, "up") := ceil((value + _stride) / _grid) * _grid

_earlier_steps := [record.direction | some record in repairs]

# METADATA
# description: Why the memory knob cannot move, as the last part of a text's id. Undefined when a step is left.
no_step := "both-ways" if {
	not direction
} else := input.evidence.knobs.obstacles[0].kind if {
	input.evidence.knobs.obstacles != []
} else := "absent" if {
	input.evidence.knobs.values == []
} else := "both-ways" if {
	some way in _earlier_steps
	way != direction
} else := "steps-spent" if {
	count(_earlier_steps) >= settings.repair.max_steps
} else := "at-limit" if {
	knob_steps == []
}
