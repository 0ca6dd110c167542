package klaud.lifecycle.plan

import data.klaud.lifecycle.facts

# Each helper gives a list of steps, empty when the pull request already is as the step would leave it.

_entry(fields) := object.union({"action": winner.action, "rule": winner.rule, "head": input.pull.head}, fields)

# A launch is recorded at every try, since the grace period runs from the newest.
_intent(fields) := [{"do": "record", "record": object.union(_entry(fields), {"time": input.time})}]

_record(fields) := [] if {
	object.remove(facts.latest, ["time", "reason"]) == _entry(fields)
} else := _intent(fields)

_cleanup_record := [step | not facts.cleanup; some step in _intent({"outcome": outcome})]

_ending := [step |
	some group in [[{"do": "outcome"}], _status(outcome), [{"do": "release"}], _record({"outcome": outcome, "done": true})]
	some step in group
]

_close := [{"do": "close"} | input.pull.state == "open"]

_mark_ready := [{"do": "ready"} | input.pull.draft]

# With a sweep label on, a push would start a full sweep.
_unlabel := [{"do": "unlabel", "name": name} |
	some name in facts.sweep_labels
	not _keeps_sweep
]

_keeps_sweep if {
	winner.keeps_sweep
	facts.sweep
}

_status(state) := [step |
	wanted := {name | name := facts.settings.labels.status[state]; name != ""}
	shown := {name | some name in facts.settings.labels.status; name in input.pull.labels}
	wanted != shown
	step := {"do": "status", "add": sort(wanted - shown), "remove": sort(shown - wanted)}
]

_dispatch := {"do": "dispatch", "workflow": facts.settings.smoke.workflow, "inputs": inputs} if {
	inputs := {name: _fill(value) | some name, value in facts.settings.smoke.inputs; value != ""}
}

_repair := {
	"do": "commit",
	"message": _fill(facts.settings.commits.repair),
	"knobs": facts.knob_steps,
}

_changelog := {
	"do": "commit",
	"message": _fill(facts.settings.commits.changelog),
	"entry": object.union(object.filter(input.evidence, ["scenarios"]), {
		"keys": input.candidate.keys,
		"description": _entry_sentence,
		"link": _link,
	}),
}

_link := sprintf("%s%d", [data.settings.repository.pull_url, input.pull.number])

_sync := {
	"do": "commit",
	"message": concat(" ", array.concat([_fill(facts.settings.commits.sync)], [facts.settings.skip_sweep | _keeps_sweep])),
	"merge": input.evidence.main.sha,
	"link": _link,
}

default _voided := {}

_voided := {"run": facts.sweep.id} if not _keeps_sweep

_fill(template) := strings.replace_n(
	{
		"{head}": input.pull.head,
		"{branch}": input.pull.branch,
		"{base}": input.pull.base,
		"{run_key}": concat("-", [facts.settings.smoke.key_prefix, input.candidate.id, input.pull.head]),
		"{file}": input.candidate.file,
		"{keys}": concat(" ", input.candidate.keys),
		"{image}": input.candidate.image,
		"{tag}": regex.replace(input.candidate.image, `^[^@]*:([^:@/]+)(@.*)?$`, "$1"),
	},
	template,
)
