# METADATA
# title: coverage
# description: Escalate a green sweep whose results leave out a point or a default eval.
package klaud.lifecycle.rules.coverage

import data.klaud.lifecycle.facts

# METADATA
# description: Collectors go green after failed benchmarks, so green is not enough.
proposals contains {
	"rank": facts.rank.coverage,
	"action": "escalate",
	"text": "lifecycle.coverage",
	"values": {"run": facts.sweep.id, "count": count(uncovered), "first": uncovered[0]},
} if {
	uncovered := facts.sweep_results.uncovered
	count(uncovered) > 0
}
