# METADATA
# description: What the policy/ rules have in common.
# schemas:
#   - input: schema.overlay
package klaud.proposed

# METADATA
# description: A finding for each problem that one stage found in the proposed overlay.
problems(stage) := {finding |
	some problem in input.problems
	problem.stage == stage

	finding := {
		"text": concat(".", ["policy", stage]),
		"values": {
			"detail": problem.detail,
			"seconds": data.settings.proposed.max_seconds,
			"mib": data.settings.proposed.max_memory_mib,
		},
		"file": problem.file,
		"line": problem.line,
		"column": problem.column,
	}
}
