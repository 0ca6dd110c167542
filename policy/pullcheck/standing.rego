package klaud.pullcheck

# METADATA
# description: |
#   The next sweep of `plan.order` to compare. Its id is 0 once a sweep has passed and measured
#   every point for its full time, because nothing in an earlier sweep can stand then.
# entrypoint: true
default next_sweep := {"id": 0}

next_sweep := {"id": plan.order[count(input.compared)].id, "with_evals": count(_passed) == 0} if {
	every sweep in _passed {
		_is_incomplete(sweep)
	}
}

# METADATA
# description: The sweep that the head is judged by, the sweeps that count, and their findings that stand.
# entrypoint: true
sweep_verdict := {
	"final": object.get(input, ["compared", _final, "id"], 0),
	"judged": [_summary(i) | some i in array.concat([_final | _final >= 0], sort(_with_results - {_final}))],
	"findings": [finding | some i in sort(_with_results); some finding in _standing[i]],
}

# METADATA
# description: The state of the commit status. A running sweep may yet clear a regression, but nothing else.
# entrypoint: true
default state := "success"

state := "pending" if {
	plan.waiting

	every finding in _errors {
		startswith(finding.rule, "results/")
	}
} else := "failure" if {
	count(_errors) > 0
}

# METADATA
# description: The ids of the compared sweeps that ran a short profile.
short_sweeps contains sweep.id if {
	some sweep in input.compared
	sweep.short
}

_errors contains finding if {
	some finding in input.findings
	finding.severity == "error"
}

# A sweep that measured nothing was compared with no baseline.
_with_results contains i if {
	some i
	input.compared[i].baseline
}

_passed[i] := sweep if {
	some i, sweep in input.compared
	i in _with_results
	sweep.conclusion == "success"
	not sweep.short
}

_is_incomplete(sweep) if sweep.measured == []

_is_incomplete(sweep) if sweep.unmeasured != []

_own contains i if {
	some i in _with_results
	plan.order[i].own
}

default _final := -1

_final := i if {
	i := min({i | some i in _own; not input.compared[i].short})
} else := min(_own)

_standing[i] := [finding | some finding in _found[i]; _stands(i, finding)] if some i in _with_results

_found[i] := [finding | some finding in input.compared[i].findings; not finding.rule in plan.order[i].ignore] if {
	some i in _with_results
	not _replaced(i)
}

_stands(i, _) if i == _final

# A stale row may be what raised an earlier sweep's error, or what hid one.
_stands(_, finding) if finding.rule == "results/uncertain"

_stands(i, finding) if {
	finding.severity == "error"
	not _repeats(i, finding)
}

# A sweep that passed replaces an earlier one only if it left out none of that one's points.
_replaced(i) if {
	some k, later in _passed
	k < i
	later.measured != []

	every label in input.compared[i].measured {
		not label in later.unmeasured
	}
}

_repeats(i, finding) if {
	some k, found in _found
	k < i

	some other in found
	object.filter(other, ["rule", "severity", "configs"]) == object.filter(finding, ["rule", "severity", "configs"])
}

_summary(i) := object.union(
	object.filter(input.compared[i], ["id", "conclusion", "baseline"]),
	{"errors": count([finding | some finding in _standing[i]; finding.severity == "error"])},
)
