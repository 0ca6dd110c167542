# METADATA
# title: facts
# description: What the snapshot's raw observations mean. Rules read these and propose.
package klaud.lifecycle.facts

# METADATA
# description: The settings under `lifecycle`, as they apply to this candidate.
settings := candidate_settings # regal ignore:pointless-reassignment

# METADATA
# description: True when `start` opened the pull request or it has been adopted.
# scope: document
default owned := false

owned if {
	some record in input.records
	record.action in {"start", "adopt"}
}

# METADATA
# description: True when InferenceX's own bot drives the pull request, so that nothing is written to it.
# scope: document
default shadowed := false

shadowed if {
	input.candidate.upstream
	not owned
}

# METADATA
# description: The maintainer who asks the bot to take over an open pull request that it does not own yet.
adopter := input.pull.adopter if {
	input.pull.state == "open"
	input.candidate
	not owned
}

# METADATA
# description: The records of actions, without the notes of refused steps and without the running count of GPU hours.
actions := [without_gpu_hours(record) | some record in input.records; not record.refused]

# METADATA
# description: The steps that were refused at this head.
refusals := [record | some record in input.records; record.refused; record.head == input.pull.head]

# METADATA
# description: The newest action.
latest := actions[count(actions) - 1]

# METADATA
# description: The block or escalation that no action has followed.
pause := latest if latest.action in {"block", "escalate"}

# METADATA
# description: The abort, stop or deferral that has begun.
cleanup := [record | some record in actions; record.action in {"abort", "stop", "defer"}][0]

# METADATA
# description: The record that ended the lifecycle.
ending := [record | some record in actions; record.done][0]

# METADATA
# description: A digest of every waiver in force. A pause stores it, to notice a later waiver.
waivers := substring(crypto.sha256(json.marshal([data.klaud.waivers.valid, data.settings.waivers.granted])), 0, 12)

# METADATA
# description: The place of each commit on the branch, oldest first.
position[commit.sha] := i if some i, commit in input.commits

# METADATA
# description: Commits that are not the bot's and that none of the bot's actions has accepted.
foreign_commits := [commit |
	some i, commit in input.commits
	i > _accepted
	not _by_bot(commit)
]

_accepted := max({-1} | {position[record.head] | some record in actions})

# METADATA
# description: The head of the bot's newest action, when a force push has taken it off the branch.
lost_head := latest.head if not position[latest.head]

# METADATA
# description: The place of the last commit that calls for a new smoke run.
smoke_from := max({0} | {i | some i, commit in input.commits; not _keeps_smoke(commit)})

# METADATA
# description: The place of the last commit that calls for a new final sweep.
sweep_from := max({0} | {i | some i, commit in input.commits; not _keeps_sweep(commit)})

_keeps_smoke(commit) if {
	_by_bot(commit)
	commit.action in {"changelog", "sync"}
}

_keeps_sweep(commit) if {
	_by_bot(commit)
	commit.action == "sync"
	not commit.changes_inputs
}

# An amended or rebased commit keeps its trailer and changes its committer.
_by_bot(commit) if {
	commit.action
	commit.committer in array.concat([settings.bot], settings.other_committers)
}
