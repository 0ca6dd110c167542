# METADATA
# title: classify
# description: Picks the first real cause of a failed job from the lines that signatures matched.
package klaud.classify

import data.klaud.classify.timeline

# METADATA
# description: The cause, to which answer.rego adds whether it is sure.
# entrypoint: true
# schemas:
#   - input: schema.classify
result := cause(input.matches)

# METADATA
# description: |
#   The cause of one job, given the matches in its log and artifacts. Each file
#   names its first match of the greatest strength, and the best of those wins.
cause(matches) := _reported(best) if {
	[_, best] := min([[_rank(first), first] |
		some file in _by_file(matches)
		first := _refined(_first_strongest(file))
	])
} else := {"class": "unknown", "line": 0, "signature": "", "excerpt": "", "conclusive": false}

_strengths := {"cause": 0, "clue": 1, "hint": 2, "symptom": 3}

_sources := {"job-log": 0, "server-log": 1, "job-event": 2}

_file(match) := [match.source, object.get(match, "file", "")]

# A file's matches are adjacent, so it starts wherever the file changes.
_by_file(matches) := [array.slice(matches, start, bounds[i + 1]) | some i, start in bounds] if {
	changes := {i | some i, match in matches; i > 0; _file(match) != _file(matches[i - 1])}
	bounds := sort(changes | {0, count(matches)})
}

_first_strongest(matches) := matches[first] if {
	[_, first] := min([[_strengths[matches[i].strength], i] |
		some i in timeline.standing(matches)
		not _needs_job_log(matches[i])
	])
}

_needs_job_log(match) if {
	match.source != "job-log"
	match.signature in data.settings.classify.job_log_only
}

# Lower is better. A cause in the job log is never overruled by an artifact.
_rank(match) := [
	_strengths[match.strength],
	_conclusive(match) != true,
	_precedence(match.class),
	_sources[match.source],
	_file(match),
]

default _conclusive(_) := false

_conclusive(match) if [match.source, match.strength] == ["job-log", "cause"]

_precedence(class) := min({count(classes)} | {i | some i, listed in classes; listed == class}) if {
	classes := data.settings.classify.precedence
}

_refined(match) := object.union(match, {"class": "gpu-oom"}) if {
	match.signature == "gpu-occupied"
	[[_, free, total]] := regex.find_all_string_submatch_n(`\((\d+(?:\.\d+)?)/(\d+(?:\.\d+)?) GiB\)`, match.excerpt, 1)
	to_number(free) >= to_number(total) * data.settings.classify.idle_gpu_free_share
} else := match

_reported(match) := object.union(
	object.filter(match, {"class", "line", "signature", "excerpt", "source", "file"}),
	{"conclusive": _conclusive(match)},
)
