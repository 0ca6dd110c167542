# METADATA
# description: What `init` writes for a repository.
# schemas:
#   - input: schema.setup
package klaud.fit

import data.klaud.setup

# METADATA
# description: The settings that fit the tree where the present ones do not, each with the text that says why.
# entrypoint: true
# scope: document
changes contains _change(split(workflow.setting, "."), file, "init.why.workflow", {"file": workflow.name}) if {
	some purpose, workflow in setup.absent
	file := trim_prefix(setup.found[purpose], setup.folder)
}

changes contains _change(["lifecycle", "smoke", "inputs", name], "", "init.why.input", {"file": setup.found.smoke}) if {
	some name in setup.undeclared_inputs
	not setup.is_essential(setup.smoke_inputs[name])
}

changes contains _change(["lifecycle", "smoke", "inputs", name], setup.fitted_command(name), "init.why.flag", values) if {
	some name, options in setup.unknown_options
	flags := [setup.flag_of(option) | some option in options; not setup.is_essential(option)]
	count(flags) > 0

	values := {"flags": flags, "files": sort(setup.generators[name])}
}

changes contains _change(["lifecycle", "labels", "sweep"], setup.named_labels[0], "init.why.label", values) if {
	label := data.settings.lifecycle.labels.sweep
	not label in setup.words_of(setup.found.sweep)

	values := {"label": label, "file": setup.found.sweep}
}

changes contains _change(["repository", "masters"], setup.stray_masters, "init.why.path", {})

changes contains _change(split(setting, "."), file, "init.why.path", {}) if some setting, file in setup.moved_files

_change(path, value, text, values) := {"path": path, "value": value, "text": text, "values": values}

# METADATA
# description: The rules that start as warnings because merged history breaks them, in the form of changes.
# entrypoint: true
# scope: document
warnings contains _warning(rule, "init.why.history", {"blocked": blocked, "merges": input.history.merges}) if {
	some rule, blocked in input.history.blocked
	rule in _often_broken
}

warnings contains _warning(rule, "init.why.follows", {"other": other}) if {
	some rule, other in data.settings.setup.history.follows
	other in _often_broken
	not rule in _often_broken
	data.settings.rules[rule].severity == "error"
}

_warning(rule, text, values) := _change(["rules", rule], {"severity": "warning"}, text, values)

_often_broken contains rule if {
	some rule, blocked in input.history.blocked
	blocked >= data.settings.setup.history.min_blocked
	blocked * 100 >= data.settings.setup.history.often_percent * input.history.merges
}

# METADATA
# description: What the templates of the workflows are filled with.
# entrypoint: true
workflow_values := {
	"installed": {command: min(files) | some command, files in setup.installed},
	"awaited": {command: sort({setup.name_of(file) | some file in files}) | some command, files in setup.awaited},
	"commands": array.flatten([_bot_command, data.settings.pull.use_commands, data.settings.review.phrase]),
	"bot_command": _bot_command,
	"fork_title": split(data.settings.sweeps.fork_title, "{")[0],
	"candidate_prefix": data.settings.lifecycle.branches.candidate,
	"adopt_label": data.settings.lifecycle.labels.adopt,
	"bot": data.settings.lifecycle.bot,
}

_bot_command := split(data.settings.waivers.command, " ")[0]
