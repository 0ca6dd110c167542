# METADATA
# title: The schemas accept what the repository already has
# description: |
#   Finds a field, value or shape in the masters or runners.yaml that the built-in schemas do not know, or a new
#   field in the changelog. The help is the line of CUE that accepts it.
package klaud.rules.setup.schema_drift

findings contains object.union(place, {"text": "setup.drift", "values": values}) if {
	some drift in input.drift
	place := object.filter(drift.problem, ["file", "line", "column"])
	values := {"problem": drift.problem.message, "count": drift.count, "line": drift.accepting}
}
