package klaud.lifecycle.facts

# METADATA
# description: Each failure class of the current run that some knob answers, with the way that it calls for.
knob_ways contains [class, way] if {
	some directions in array.concat([settings.repair.directions], [knob.directions | some knob in settings.repair.knobs])
	some class, way in directions
	failures[class]
}

# METADATA
# description: The first of those classes, with its job.
knob_failure := {"class": class, "job": failures[class].name} if [class, _] := min(knob_ways)

# METADATA
# description: The values that the failures call for moving, each with its knob's name, kind of step and bounds.
called_knobs := [knob |
	some value in input.evidence.knobs.values
	name := _knob_name(value.at)
	knob := object.union_n([_described(name, value.value), value, {"name": name}])
	_is_called(knob.directions)
]

# A value's `at` ends in the name of its knob.
_knob_name(at) := replace(regex.replace(at, `^.* `, ""), "_", "-")

_knob_settings[_knob_name(name)] := knob if some name, knob in settings.repair.knobs

# A knob's own directions replace the common ones, and do not merge with them.
_described(name, _) := object.union(object.remove(_step_defaults[own.step], own), own) if own := _knob_settings[name]

_described(name, value) := _step_defaults[_kind_of(name, value)] if not _knob_settings[name]

# For a name that only `recipes.knobs` lists, the value tells the kind. A 1 is taken as whole, and so stays.
default _kind_of(_, _) := "fraction"

_kind_of(name, value) := "whole" if {
	value >= 1
	name in {_knob_name(listed) | some listed in data.settings.recipes.knobs}
}

_step_defaults := {
	"fraction": object.union(object.filter(settings.repair, ["directions", "lowest", "highest"]), {"step": "fraction"}),
	"whole": {"step": "whole", "directions": settings.repair.directions, "lowest": 1, "highest": 0},
}

_is_called(directions) if {
	some class, _ in directions
	failures[class]
}

# METADATA
# description: The obstacles that concern every knob, or one that the failures call for.
knob_obstacles := [obstacle | some obstacle in input.evidence.knobs.obstacles; _concerns_us(obstacle)]

_concerns_us(obstacle) if not obstacle.knob

_concerns_us(obstacle) if _is_called(_described(_knob_name(obstacle.knob), 0).directions)

# METADATA
# description: The called values of the knobs that no obstacle holds back.
free_knobs := [knob |
	some knob in called_knobs
	every obstacle in knob_obstacles {
		_holds_another(obstacle, knob.name)
	}
]

_holds_another(obstacle, name) if _knob_name(obstacle.knob) != name

# METADATA
# description: The recipe of the first obstacle, or an empty string.
# scope: document
default obstacle_file := ""

obstacle_file := knob_obstacles[0].file

# METADATA
# description: A step of a knob, for a reason. It names the knob unless that is the engine's usual memory knob.
move_in_words(step) := sprintf("%v → %v", [step.from, step.to]) if {
	knob := _described(_knob_name(step.at), step.from)
	knob.step == "fraction"
	knob.directions == settings.repair.directions
} else := sprintf("%s %v → %v", [_knob_name(step.at), step.from, step.to])
