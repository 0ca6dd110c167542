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
# description: The ended sweeps that got as far as starting benchmarks. A push without a sweep label starts none.
started contains sweep if {
	some sweep in _ended
	some name, conclusion in sweep.jobs
	_shows_start(name, conclusion)
}

_shows_start(name, "success") if regex.match(_names.setup, name)

_shows_start(name, conclusion) if {
	conclusion != "skipped"
	not regex.match(_names.helper, name)
}

# METADATA
# description: What a sweep has passed, of "benchmark" and "eval". It is empty if any GPU job did not pass.
passed(sweep) := {kind |
	count({name | some name, conclusion in sweep.jobs; not conclusion in {"success", "skipped"}; _kinds(name) != set()}) == 0
	some name, "success" in sweep.jobs
	some kind in (_kinds(name) - {"canary"})
}

# The collectors pass even when they had nothing to collect.
_kinds(name) := set() if {
	regex.match(_names.helper, name)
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

# The second is how upstream's older workflow began them.
_link_starts := [sprintf("<!-- %s -->", [data.settings.notify.markers["run-links"]]), "see unofficial run visualizer at"]
