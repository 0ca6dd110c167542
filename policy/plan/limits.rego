package klaud.plan

# METADATA
# description: What the picks of one plan share. `clusters` has the tightest hold on each runner label, with the picks that it leaves.
limits := {
	"at_work": count(at_work) + count(_waiting_claims),
	"max_at_work": data.settings.plan.max_at_work,
	"clusters": {runner: min(found)[1] | some runner, found in _cluster_limits},
}

# METADATA
# description: The open candidates that need no person, ours and upstream's.
at_work := [candidate | some candidate in _open_candidates; not candidate.stage in _person_stages]

_person_stages := {"paused", "ready", "handoff"}

_open_candidates := [candidate | some candidate in input.candidates; not candidate.stage in {"merged", "closed"}]

_awaiting_person(file) := [candidate | some candidate in _open_candidates; candidate.stage in _person_stages; candidate.file == file]

# A claim comes before its pull request, which upstream's agent may take hours to open.
_waiting_claims contains claim.branch if {
	some claim in input.claims
	not claim.pull
	hours_since(claim.time) < data.settings.plan.claim_hours
}

_waiting_claims contains claim.branch if some claim in _unfinished_claims

# The claim of a candidate that a person took over stays. Once its pull request is out of view, it only looks unfinished.
_unfinished_claims contains claim if {
	some claim in input.claims
	claim.image
	not claim.pull
	hours_since(claim.time) < data.settings.plan.history_days * 24
	_is_whole_family(claim)
}

_is_whole_family(claim) if endswith(_family_of[claim.keys[0]], concat("", [":", concat(",", claim.keys)]))

# The image of each family whose start was cut short. It has its place already, so nothing stands in its way.
_resumable := {_family_of[claim.keys[0]]: claim.image | some claim in (_unfinished_claims | _opening_claims)}

_opening_claims contains claim if {
	some candidate in at_work
	candidate.stage == "opening"
	some claim in input.claims
	claim.pull == candidate.number
	_is_whole_family(claim)
}

# Candidates that were opened under a hold count, or a second plan would get the same picks again.
_cluster_limits[runner] contains [left, {"left": left, "hold": hold}] if {
	some hold in active_holds
	some runner in _runner_labels
	cluster_name(runner) == cluster_name(hold.cluster)
	left := object.get(hold, "picks", 0) - count([candidate |
		some candidate in at_work
		runner in candidate.clusters
		hours_since(candidate.opened) <= hours_since(hold.since)
	])
}

_runner_labels := {runner | some family in input.families; some runner in family.runners}
