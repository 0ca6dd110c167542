# METADATA
# title: causes
# description: |
#   Finds the runners and clusters that fail several candidates in the same way. The lifecycle
#   and the plan both ask it, so they agree on what a shared cause is.
package klaud.causes

import data.settings.shared_causes as settings

# METADATA
# description: |
#   The shared causes at a moment, among failures in the form of #JobFailure. Each has `class`, `signature`,
#   `clusters`, `pulls`, `failures`, `since` and `until`, and `runner` if only one runner is at fault.
shared(failures, now) := array.concat(of_clusters, of_runners) if {
	recent := [failure | some failure in failures; _counts(failure, now)]

	# A guess counts only against one runner. Across a cluster a bad release explains it as well.
	sure := [failure | some failure in recent; failure.confident]
	of_clusters := [cause | some cause in _causes(sure, "cluster"); not cause.runner]

	# A runner's trouble that is part of its cluster's is not told twice.
	told := {failure | some cause in of_clusters; some failure in cause.failures}
	of_runners := _causes([failure | some failure in recent; not failure in told], "runner")
}

_counts(failure, now) if {
	failure.signature != ""
	_blames_the_machine(failure)
	_runs_out(failure.time) > time.parse_rfc3339_ns(now)
}

_blames_the_machine(failure) if failure.class in settings.classes

_blames_the_machine(failure) if failure.signature in settings.signatures

_runs_out(moment) := time.parse_rfc3339_ns(moment) + (round(settings.hours * 3600) * 1000000000)

_causes(failures, place) := [cause |
	some key in {[failure[place], failure.signature] | some failure in failures; failure[place] != ""}
	cause := _cause([failure | some failure in failures; [failure[place], failure.signature] == key])
]

# It lasts until so many failures have run out that too few candidates are left.
_cause(failures) := object.union(cause, _only_runner(failures)) if {
	pulls := {failure.pull | some failure in failures}
	count(pulls) >= settings.candidates
	ends := sort([max({_runs_out(failure.time) | some failure in failures; failure.pull == pull}) | some pull in pulls])
	cause := {
		"class": failures[0].class,
		"signature": failures[0].signature,
		"clusters": sort({failure.cluster | some failure in failures}),
		"pulls": sort(pulls),
		"failures": failures,
		"since": time.format(min({time.parse_rfc3339_ns(failure.time) | some failure in failures})),
		"until": time.format(ends[count(ends) - settings.candidates]),
	}
}

default _only_runner(_) := {}

_only_runner(failures) := {"runner": failures[0].runner} if {
	failures[0].runner != ""
	count({failure.runner | some failure in failures}) == 1
}

# METADATA
# description: The values with which a text describes a cause. `place` is its runner, or else its cluster.
values(cause) := {
	"place": object.get(cause, "runner", cause.clusters[0]),
	"clusters": cause.clusters,
	"class": cause.class,
	"signature": cause.signature,
	"count": count(cause.pulls),
	"pulls": [sprintf("#%d", [pull]) | some pull in cause.pulls],
	"until": cause.until,
}
