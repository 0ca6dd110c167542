package klaud.lifecycle.facts

# METADATA
# description: The way the knobs must move, when the failures agree on one.
direction := min(ways) if {
	ways := {way | some [_, way] in knob_ways}
	count(ways) == 1
}

# METADATA
# description: The next step of each value that the failures call for, and that has room to move.
knob_steps := [{"file": knob.file, "at": knob.at, "from": knob.value, "to": to} |
	some knob in free_knobs
	to := _next(knob.step, knob.value, direction)
	to >= knob.lowest
	to <= max([knob.highest, knob.value])
]

# Whole thousandths keep binary fractions out of the comparison with the grid.
_thousandths(value) := round(value * 1000)

_grid := _thousandths(settings.repair.grid)

_stride := _thousandths(settings.repair.least_move)

_next("fraction", value, "down") := (floor((_thousandths(value) - _stride) / _grid) * _grid) / 1000 if value <= 1

_next("fraction", value, "up") := (ceil((_thousandths(value) + _stride) / _grid) * _grid) / 1000 if value <= 1

_next("whole", value, "down") := floor(value / 2) if value == round(value)

_next("whole", value, "up") := value * 2 if value == round(value)

_earlier_steps := [record.direction | some record in repairs]

# METADATA
# description: Why no knob can move, as the last part of a text's id. Undefined when a step is left.
no_step := "both-ways" if {
	not direction
} else := object.get(knob_obstacles[0], "detail", knob_obstacles[0].kind) if {
	free_knobs == []
	knob_obstacles != []
} else := "absent" if {
	free_knobs == []
} else := "both-ways" if {
	some way in _earlier_steps
	way != direction
} else := "steps-spent" if {
	count(_earlier_steps) >= settings.repair.max_steps
} else := "at-limit" if {
	knob_steps == []
}
