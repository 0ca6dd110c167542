# METADATA
# title: rivals
# description: Tells when something else in a file could explain the failure as well as the chosen match.
package klaud.classify.rivals

import data.klaud.classify.survival

# METADATA
# description: True for a match whose signature names one cause.
specific(match) if {
	match.class != "unknown"
	match.strength in {"cause", "clue"}
	not match.signature in data.settings.classify.vague
}

# METADATA
# scope: document
# description: |
#   True if the chosen match has a rival. `file` holds the matches of its file, and `standing`
#   those of them that still count. The first rule is for another class, named as firmly. It
#   leaves crashes out, because most causes end in one.
exist(chosen, _, standing) if {
	some match in standing
	match.strength == chosen.strength
	not match.class in {chosen.class, "incompatible"}
	match.line != chosen.line
	specific(match)
	not _scored_a_dead_server(match, standing)
}

# A failed import or a changed interface seldom follows from a mere clue.
exist(chosen, _, standing) if {
	chosen.strength == "clue"
	not chosen.class in {"incompatible", "preempted"}

	some match in standing
	match.signature == "interface-changed"
	match.line > chosen.line
}

# A process waits in vain for a peer that has crashed, and its report may be printed first.
exist(chosen, _, standing) if {
	_misses_a_peer(chosen)
	network := {match.line | some match in standing; match.class == "infra"}

	some match in standing
	match.class == "incompatible"
	match.strength == "clue"
	not match.line in network
}

# Someone may have cancelled the job because of an error that had just appeared.
exist(chosen, _, standing) if {
	chosen.signature == "cancelled-from-outside"

	some match in standing
	match.strength == "hint"
	_shortly_before(match, chosen, data.settings.classify.dying_lines)
}

# The download that worked after a failed one may have been of another file.
exist(chosen, file, _) if {
	chosen.signature == "asset-not-loaded"

	some match in file
	match.signature in {"download-failed", "image-fetch-failed"}
	_shortly_before(match, chosen, data.settings.classify.close_lines)
}

# Once the weights are loaded, memory that PyTorch does not count may be the engine's own KV cache.
exist(chosen, file, _) if {
	chosen.signature == "gpu-held-by-another"
	not contains(chosen.excerpt, "this process has")

	some match in file
	match.signature == "weights-loaded"
	match.line < chosen.line
}

_scored_a_dead_server(match, standing) if {
	match.class == "accuracy"

	some death in survival.deaths(standing)
	death.line < match.line
}

_misses_a_peer(match) if match.signature == "rendezvous-failed"

_misses_a_peer(match) if contains(match.excerpt, "remote process exit")

_shortly_before(match, chosen, lines) if {
	match.line < chosen.line
	match.line >= chosen.line - lines
}
