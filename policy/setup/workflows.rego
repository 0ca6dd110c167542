# METADATA
# description: What the workflows of a repository are, and which of them klaud-policy depends on.
# scope: subpackages
# schemas:
#   - input: schema.setup
package klaud.setup

# METADATA
# description: The folder of all workflows.
folder := ".github/workflows/"

# METADATA
# description: The name by which other workflows refer to one. It is the file's path if it declares none.
name_of(file) := name if {
	name := input.workflows[file].value.name
	is_string(name)
} else := file

# METADATA
# description: A value that may be written as one item or as a list.
as_list(value) := value if {
	is_array(value)
} else := [value]

# METADATA
# description: By workflow, its events with their filters. GitHub also takes a list of events, or a single one.
triggers[file] := _events(workflow.value.on) if some file, workflow in input.workflows

_events(on) := {event: _as_object(filters) | some event, filters in on} if {
	is_object(on)
} else := {event: {} | some event in as_list(on)}

_as_object(value) := value if {
	is_object(value)
} else := {}

# METADATA
# description: The steps that run klaud-policy, each with its command, workflow file, job and index.
own_steps contains {"command": command, "file": file, "job": job, "index": index} if {
	some file, job, index
	run := input.workflows[file].value.jobs[job].steps[index].run
	is_string(run)

	some command, pattern in {
		"check": `(?s)klaud-policy\s+check\s.*--status`,
		"notify": `klaud-policy\s+notify\b`,
		"plan": `klaud-policy\s+plan\b`,
		"reconcile": `klaud-policy\s+reconcile\b`,
	}

	regex.match(pattern, run)
}

# METADATA
# description: By klaud-policy command, the workflow files that run it.
installed[step.command] contains step.file if some step in own_steps

# METADATA
# description: The step that puts klaud-policy on PATH for one of own_steps, which is the last action before it.
action_before(step) := {"index": index, "uses": steps[index].uses} if {
	steps := input.workflows[step.file].value.jobs[step.job].steps
	index := max([i | some i, other in steps; i < step.index; is_string(other.uses)])
	not startswith(steps[index].uses, "actions/")
}

# METADATA
# description: The repository's own workflows that the settings name, by what they do.
configured := {
	"sweep": {"setting": "lifecycle.sweep_workflow", "name": data.settings.lifecycle.sweep_workflow},
	"smoke": {"setting": "lifecycle.smoke.workflow", "name": data.settings.lifecycle.smoke.workflow},
	"fork": {"setting": "sweeps.fork_workflow", "name": data.settings.sweeps.fork_workflow},
}

# METADATA
# description: Those of configured whose file the tree does not have.
absent[purpose] := workflow if {
	some purpose, workflow in configured
	workflow.name != ""
	not concat("", [folder, workflow.name]) in input.files
}

# METADATA
# description: By purpose, the workflow file that is meant. If the configured one is absent, it is the only one that looks like it.
found[purpose] := file if {
	some purpose in object.keys(configured)
	file := _meant(purpose)
}

_meant(purpose) := file if {
	file := concat("", [folder, configured[purpose].name])
	file in input.files
} else := file if {
	purpose in object.keys(absent)
	[file] := sort(_lookalikes[purpose])
}

_lookalikes.sweep := labelled if {
	labelled := {file | some file in _for_pulls; count(words_of(file) & {label | some label in data.settings.labels.primary}) > 0}
	count(labelled) > 0
} else := {file | some file in _for_pulls; contains(lower(concat(" ", [file, name_of(file)])), "sweep")}

_lookalikes.smoke := _smoke_lookalikes

_lookalikes.fork := _smoke_lookalikes

_smoke_lookalikes contains file if {
	some file, events in triggers
	some name in object.keys(smoke_commands)
	name in object.keys(events.workflow_dispatch.inputs)
}

_for_pulls contains file if {
	some file, events in triggers
	events.pull_request
}

# METADATA
# description: The words of a workflow, such as the labels that it names.
words_of(file) := {word | some word in regex.find_n(`[\w-]+`, input.workflows[file].text, -1)}

# METADATA
# description: By klaud-policy command, the workflow files whose runs must start it.
awaited[command] := {found[purpose] | some purpose in purposes; input.workflows[found[purpose]]} if {
	some command, purposes in {"check": ["sweep", "fork"], "notify": ["sweep", "fork"], "reconcile": ["sweep", "smoke"]}
}

# METADATA
# description: By workflow, the names under its workflow_run. GitHub reads each as a pattern.
filters[file] := [name | some name in names; is_string(name)] if {
	some file, events in triggers
	names := as_list(object.get(events, ["workflow_run", "workflows"], []))
}

# METADATA
# description: Whether one of filters selects a workflow. Of the pattern syntax, only * and escapes are read.
selects(filter, file) if {
	not regex.match(`[?+\[]`, regex.replace(filter, `\\.`, ""))
	glob.match(regex.replace(filter, `[{}]`, `\$0`), null, name_of(file))
}

# METADATA
# description: The pattern that selects just one workflow.
filter_for(file) := regex.replace(name_of(file), `[\\*?+\[\]]|^!`, `\$0`)

# METADATA
# description: Whether one of filters selects any workflow of the tree.
selects_any(filter) if {
	some file in object.keys(input.workflows)
	selects(filter, file)
}
