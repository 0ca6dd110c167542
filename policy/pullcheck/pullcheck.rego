# METADATA
# title: pullcheck
# description: Picks the sweeps by which a live pull request is judged.
# schemas:
#   - input: schema.pull
package klaud.pullcheck

# METADATA
# description: |
#   The sweeps of `order` are compared in turn, for as long as `next_sweep` names one.
#   While `waiting`, the status stays pending.
# entrypoint: true
plan := {"order": order, "waiting": count(awaited) > 0}

# METADATA
# description: The sweep that the newest valid use command names; undefined without one.
named := sweep if {
	[_, sweep] := max([[i, s] |
		some i, use in input.uses
		may_use(use)
		some s in input.sweeps
		s.id == use.run
	])
}

# METADATA
# description: The ended sweeps, first those that are valid for the head.
order := array.concat(
	[_step(sweep, true) | some sweep in _ended; speaks_for_head(sweep)],
	[_step(sweep, false) | some sweep in _ended; not speaks_for_head(sweep)],
)

# METADATA
# description: The live sweeps that the verdict depends on.
awaited contains sweep if {
	some sweep in input.sweeps
	sweep.live
	speaks_for_head(sweep)
}

# METADATA
# scope: document
# description: Whether a sweep is the head's own, or else the one that was named in its place.
speaks_for_head(sweep) if {
	not named
	sweep.current
}

speaks_for_head(sweep) if sweep.id == named.id

# METADATA
# scope: document
# description: Whether the author of a use command may give it. A bot that is an App has no permission to show.
may_use(use) if use.permission in data.settings.pull.use_permissions

may_use(use) if use.by == data.settings.lifecycle.bot

_step(sweep, own) := {"id": sweep.id, "own": own, "ignore": [rule |
	sweep.conclusion == "cancelled"
	some rule in data.settings.pull.ignored_when_cancelled
]}

_ended := [sweep | some sweep in input.sweeps; not sweep.live]
