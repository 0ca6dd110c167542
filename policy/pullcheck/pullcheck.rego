# METADATA
# title: pullcheck
# description: Picks the sweeps by which a live pull request is judged.
# schemas:
#   - input: schema.pull
package klaud.pullcheck

# METADATA
# description: |
#   The engine compares the sweeps of `order` in turn, and stops after the first
#   that passed and measured something. So a push, or a sweep that was cut short,
#   does not clear a regression. While `waiting`, the status stays pending.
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
# description: The ids of the ended sweeps, the one that speaks for the head first.
order := [sweep.id | some sweep in _ranked; not sweep.live]

# METADATA
# description: The live sweeps that the verdict depends on.
awaited contains sweep if {
	some sweep in input.sweeps
	sweep.live
	speaks_for_head(sweep)
}

# METADATA
# description: Whether a sweep is the head's own, or else the one that was named in its place.
speaks_for_head(sweep) if {
	not named
	sweep.current
}

speaks_for_head(sweep) if sweep.id == named.id

# METADATA
# description: Whether the author of a use command may give it.
may_use(use) if use.permission in data.settings.pull.use_permissions

_ranked := array.concat(
	[sweep | some sweep in input.sweeps; speaks_for_head(sweep)],
	[sweep | some sweep in input.sweeps; not speaks_for_head(sweep)],
)
