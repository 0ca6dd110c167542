# METADATA
# title: Whatever could not be judged is named
# description: |
#   Warns of each file or config that the other rules could not judge because the base branch is
#   broken there. It is an error if the change edits a file that does not parse and leaves it so.
package klaud.rules.check.unjudged

findings contains object.union(fields, {"at_most": _cap[problem.advisory]}) if {
	some problem in input.problems
	problem.rule == "check/unjudged"

	fields := object.filter(problem, ["file", "line", "column", "message", "help", "configs"])
}

_cap := {true: "warning", false: "error"}
