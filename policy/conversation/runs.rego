# METADATA
# description: What the jobs of the pull request's sweeps show.
# schemas:
#   - input: schema.check
package klaud.conversation.runs

import data.klaud.conversation.posts

_names := data.settings.review.jobs

_ended := [sweep | some sweep in input.conversation.sweeps; not sweep.live]

# METADATA
# description: The ids of the sweeps whose jobs could not be read.
unreadable contains to_number(unread.name) if {
	some unread in input.conversation.unread
	unread.what == "jobs"
}

# METADATA
# description: The ended sweeps whose jobs have not been asked for, newest first.
unopened := [sweep | some sweep in _ended; not sweep.jobs; not sweep.id in unreadable]

# METADATA
# scope: document
# description: The ended sweeps that got as far as starting benchmarks. A push without a sweep label starts none.
started contains sweep if {
	some sweep in _ended
	some name, conclusion in sweep.jobs
	_shows_start(name, conclusion)
}

# Where no setup job can be seen, a sweep label on the pull request is the best sign.
started contains object.union({"jobs": {}}, sweep) if {
	some label in input.pull.labels
	label in array.concat(data.settings.labels.primary, data.settings.labels.root_primary)

	some sweep in _ended
	sweep.conclusion in {"success", "failure"}
	not sweep in unopened
	[name | some name, _ in sweep.jobs; regex.match(_names.setup, name)] == []
}

_shows_start(name, "success") if regex.match(_names.setup, name)

_shows_start(name, conclusion) if {
	conclusion != "skipped"
	_uses_gpus(name)
}

# The collectors pass even when they had nothing to collect.
_uses_gpus(name) if {
	regex.match(_names.gpu, name)
	not regex.match(_names.helper, name)
}

# METADATA
# description: What a sweep has passed, of "benchmark" and "eval". It is empty if any GPU job did not pass.
passed(sweep) := {kind |
	count({name | some name, conclusion in sweep.jobs; not conclusion in {"success", "skipped"}; _kinds(name) != set()}) == 0
	some name, "success" in sweep.jobs
	some kind in (_kinds(name) - {"canary"})
}

_kinds(name) := set() if {
	not _uses_gpus(name)
} else := {"canary"} if {
	regex.match(_names.canary, name)
} else := {"eval"} if {
	regex.match(_names.eval_only, name)
} else := {"benchmark", "eval"} if {
	regex.match(_names.eval, name)
} else := {"benchmark"}

# METADATA
# description: The sweeps that passed both benchmarks and evals.
fully_green contains sweep if {
	some sweep in started
	count(passed(sweep)) == 2
}

# METADATA
# description: The highest run that a comment of ours or of upstream's workflow already links to, or 0.
linked := max({0} | {to_number(match[1]) |
	some post in posts.ours
	strings.any_prefix_match(post.body, _link_starts)
	some match in regex.find_all_string_submatch_n(`unofficialRun=([1-9]\d{0,17})`, post.body, -1)
})

_link_starts contains sprintf("<!-- %s -->", [data.settings.notify.markers["run-links"]])

_link_starts contains data.settings.notify.old_starts["run-links"]
