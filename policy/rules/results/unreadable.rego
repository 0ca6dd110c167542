# METADATA
# title: Every row can be read
# description: >-
#   A row of the results or of the baseline is in no known format, or has a field of the wrong
#   kind, so the gate left it out.
package klaud.rules.results.unreadable

findings contains {"text": "results.unreadable", "values": object.filter(problem, ["source", "detail"])} if {
	some problem in input.results.problems
	problem.kind == "unreadable"
}
