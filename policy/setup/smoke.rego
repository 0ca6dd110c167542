package klaud.setup

# METADATA
# description: The inputs that a smoke run is dispatched with.
smoke_inputs[name] := value if {
	some name, value in data.settings.lifecycle.smoke.inputs
	value != ""
}

# METADATA
# description: The inputs that the smoke workflow declares. It is undefined if that workflow cannot be dispatched.
declared_inputs := _as_object(object.get(triggers[found.smoke].workflow_dispatch, "inputs", {}))

# METADATA
# description: The smoke inputs that GitHub would refuse.
undeclared_inputs := object.keys(smoke_inputs) - object.keys(declared_inputs)

# METADATA
# description: Whether text says which commit or configs to measure, or names the run. Without it a smoke run would prove nothing.
is_essential(text) if regex.match(`\{(head|branch|keys|file|run_key)\}`, text)

# METADATA
# description: By input, a command for the repository's generator of jobs. Each option is a flag with its values.
smoke_commands[name] := {"verb": trim_space(parts[0]), "options": options} if {
	some name, value in smoke_inputs
	contains(value, "{keys}")

	parts := regex.split(`(^|\s+)--`, value)
	options := [concat("", ["--", part]) | some i, part in parts; i > 0]
}

# METADATA
# description: The flag of an option.
flag_of(option) := regex.split(`[\s=]`, option)[0]

# METADATA
# description: |
#   By input, the programs that may be given its command: those that have its subcommand, or else
#   those that the smoke workflow names and that have one of its flags.
generators[name] := files if {
	found.smoke

	some name, command in smoke_commands
	files := _generators_of(command)
	count(files) > 0
}

_generators_of(command) := files if {
	files := {file | some file, program in input.programs; command.verb in program.commands}
	count(files) > 0
} else := {file |
	some file, program in input.programs
	trim_suffix(regex.replace(file, `.*/`, ""), ".py") in words_of(found.smoke)

	some option in command.options
	flag_of(option) in program.flags
}

# METADATA
# description: By input, the options of its command that no generator has.
unknown_options[name] contains option if {
	some name, files in generators
	known := {flag | some file in files; some flag in input.programs[file].flags}

	some option in smoke_commands[name].options
	not flag_of(option) in known
}

# METADATA
# description: An input's command without the unknown options that it can do without.
fitted_command(name) := concat(" ", array.concat([verb | verb := smoke_commands[name].verb; verb != ""], [option |
	some option in smoke_commands[name].options
	not _is_dropped(name, option)
]))

_is_dropped(name, option) if {
	option in unknown_options[name]
	not is_essential(option)
}

# METADATA
# description: The labels that start a sweep according to the settings.
sweep_labels := array.concat(data.settings.labels.primary, [label |
	data.settings.layouts[input.project.layout].traits.extra_sweep_labels
	some label in data.settings.labels.root_primary
])

# METADATA
# description: Those of labels.primary that the sweep workflow names.
named_labels := [label | words := words_of(found.sweep); some label in data.settings.labels.primary; label in words]
